// DetourCrowd at its fastest: no velocity avoidance, and a short neighbour range. It cannot hold a long route or follow
// a moving target, so it is given waypoints a few cells ahead. Those are planned as often as ours: a search of the
// whole maze each time that the target has moved far, and one round the target each time that it has moved a little.
// Both sides look for their next corner on every tick.
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <stdexcept>

#include "bench/maze_tree.hpp"
#include "chasers.hpp"
#include "nav/pursuit.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {
namespace {

constexpr float kVoxel = 0.1F;
constexpr int kCellsAhead = 6;
constexpr int kTicksPerReview = 30;  // Of an agent's waypoint.

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void require(bool ok, const char* what) {
  if (!ok) throw std::runtime_error(std::string("Detour could not ") + what);
}

Owned<rcPolyMesh> make_polygons(const Grid& grid) {
  const auto per_cell = static_cast<int>(std::lround(grid.cell_size / kVoxel));
  const glm::vec3 low(0, -kVoxel, 0);
  const glm::vec3 high(grid.columns * grid.cell_size, 3, grid.rows * grid.cell_size);
  rcContext context(false);
  const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
  require(rcCreateHeightfield(&context, *solid, grid.columns * per_cell, grid.rows * per_cell, value_ptr(low),
                              value_ptr(high), kVoxel, kVoxel),
          "make voxels");
  for (int z = 0; z < solid->height; ++z) {
    for (int x = 0; x < solid->width; ++x) {
      if (!grid.solid({x / per_cell, z / per_cell})) rcAddSpan(&context, *solid, x, z, 0, 1, RC_WALKABLE_AREA, 1);
    }
  }
  const Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildCompactHeightfield(&context, 18, 4, *solid, *open) && rcErodeWalkableArea(&context, 3, *open) &&
              rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 8, 400) &&
              rcBuildContours(&context, *open, 1.3F, 0, *contours) &&
              rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
          "make polygons");
  std::fill_n(polygons->flags, polygons->npolys, 1);
  return polygons;
}

Owned<dtNavMesh> make_mesh(const Grid& grid) {
  const Owned<rcPolyMesh> polygons = make_polygons(grid);
  dtNavMeshCreateParams params{};
  params.verts = polygons->verts;
  params.vertCount = polygons->nverts;
  params.polys = polygons->polys;
  params.polyFlags = polygons->flags;
  params.polyAreas = polygons->areas;
  params.polyCount = polygons->npolys;
  params.nvp = polygons->nvp;
  rcVcopy(params.bmin, polygons->bmin);
  rcVcopy(params.bmax, polygons->bmax);
  params.walkableHeight = 1.8F;
  params.walkableRadius = 0.3F;
  params.walkableClimb = 0.4F;
  params.cs = params.ch = kVoxel;
  params.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  Owned<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
  require(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)),
          "make its mesh");
  return mesh;
}

class DetourChasers final : public Chasers {
 public:
  explicit DetourChasers(const Level& level)
      : grid_(*level.grid),
        mesh_(make_mesh(grid_)),
        crowd_(dtAllocCrowd(), dtFreeCrowd),
        root_(cell_at(grid_, *level.start)),
        far_root_(root_),
        near_(grid_, root_, nav::kNearPolys),
        far_(grid_, root_) {
    require(crowd_->init(static_cast<int>(level.entities.size()), 0.3F, mesh_.get()), "make a crowd");
    dtCrowdAgentParams params{};
    params.radius = 0.3F;
    params.height = 1.8F;
    params.maxSpeed = kChaserSpeed;
    params.maxAcceleration = 40;
    params.collisionQueryRange = 0.9F;
    params.pathOptimizationRange = 9;
    params.separationWeight = 1;
    params.updateFlags = DT_CROWD_SEPARATION;
    for (const Entity& spawn : level.entities)
      agents_.push_back({crowd_->addAgent(value_ptr(glm::vec3(spawn.position())), &params)});
  }

  void tick(const Vec3& target) override {
    if (const Cell cell = cell_at(grid_, target); cell != root_) near_ = MazeTree(grid_, root_ = cell, nav::kNearPolys);
    if (near_.depth_of(far_root_) < 0 || glm::distance(grid_.centre(far_root_), target) > nav::kFarReplanDistance)
      far_ = MazeTree(grid_, far_root_ = root_);
    for (std::size_t i = ticks_++ % kTicksPerReview; i < agents_.size(); i += kTicksPerReview) review(i, target);
    crowd_->update(1.0F / kTickRate, nullptr);
  }
  [[nodiscard]] Vec3 position(std::size_t index) const override {
    return glm::make_vec3(crowd_->getAgent(agents_[index].id)->npos);
  }
  void remove(std::size_t index) override {
    crowd_->removeAgent(agents_[index].id);
    agents_[index] = agents_.back();
    agents_.pop_back();
  }

 private:
  struct Agent {
    int id;
    Vec3 waypoint{-1.0};
  };

  void review(std::size_t index, const Vec3& target) {
    Cell ahead = cell_at(grid_, position(index));
    for (int i = 0; i < kCellsAhead; ++i) ahead = (near_.depth_of(ahead) >= 0 ? near_ : far_).parent_of(ahead);
    const Vec3 waypoint = ahead == root_ ? target : grid_.centre(ahead);
    Agent& agent = agents_[index];
    if (glm::distance(waypoint, agent.waypoint) < (ahead == root_ ? nav::kNearReplanDistance : 1.9 * grid_.cell_size) &&
        glm::distance(position(index), agent.waypoint) > grid_.cell_size)
      return;
    agent.waypoint = waypoint;
    dtPolyRef polygon = 0;
    glm::vec3 point(0);
    const glm::vec3 reach(0.5F, 1, 0.5F);
    crowd_->getNavMeshQuery()->findNearestPoly(value_ptr(glm::vec3(waypoint)), value_ptr(reach), crowd_->getFilter(0),
                                               &polygon, value_ptr(point));
    crowd_->requestMoveTarget(agent.id, polygon, value_ptr(point));
  }

  Grid grid_;
  Owned<dtNavMesh> mesh_;
  Owned<dtCrowd> crowd_;
  Cell root_;
  Cell far_root_;
  MazeTree near_;
  MazeTree far_;
  std::vector<Agent> agents_;
  std::size_t ticks_ = 0;
};

}  // namespace

std::unique_ptr<Chasers> detour_chasers(const Level& level) { return std::make_unique<DetourChasers>(level); }

}  // namespace wallslide::bench
