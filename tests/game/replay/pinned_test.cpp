// Recordings of each format, which must always open. While the rules stay as they are, they also reproduce on every
// compiler and at every optimisation. If a rule is changed on purpose, keep the file and pin its new result.
#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "replay/recording_file.hpp"
#include "replay/replay.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

struct Pinned {
  std::string name;
  std::size_t ticks = 0;
  Outcome outcome = Outcome::running;
  Vec3 position{0.0};  // To the millimetre.
  std::uint64_t hash = 0;
  bool as_stored = true;  // If not, a rule has changed since it was recorded, and the replay says so.
};

TEST(PinnedRecordings, OpenWholeAndEndAsTheyDid) {
  const Pinned all[] = {
      // Into a corner of the test course, then held 0.3 m off the thin wall.
      {"slide", 210, Outcome::running, {5.292, 0, 8.4}, 0x0e64008c36f4ad13},
      // Shaking along its north wall.
      {"bounce", 240, Outcome::running, {7.895, 0, 2.905}, 0x2de384865490d1fe},
      // The autopilot fetches a key, and waits for two doors.
      {"vault", 153, Outcome::exit, {6.885, 0, 6.262}, 0x337ae7e8c739810b, false},
      // The player walks up to two monsters, and stands.
      {"death", 100, Outcome::dead, {11, 0, 3}, 0x1f9854914baf30fa, false},
      // Played in the window: sprinting, firing, a raised factor, a saved level and a fresh start.
      {"session", 171, Outcome::running, {3, 0, 5.033}, 0x92fc1a569b3e28a2, false},
      // Format 2: a level with storeys, machines and a monster of its own. The autopilot goes through a door.
      {"keep", 300, Outcome::running, {12.403, 0, 5.659}, 0x66ab2b781dcd61d0},
  };
  for (const Pinned& pinned : all) {
    SCOPED_TRACE(pinned.name);
    const std::filesystem::path file = source_path("tests/game/replay/recordings/" + pinned.name + ".rec");
    Replay replay(must(load_recording(file)), file);
    const Recording& recording = replay.recording();
    EXPECT_EQ(recording.ticks.size(), pinned.ticks);
    EXPECT_EQ(recording.outcome, pinned.outcome);
    EXPECT_TRUE(recording.warnings.empty());

    rules::Run run = replay.begin(must(stored_world(recording.level, file, WALLSLIDE_DATA_DIR, recording.settings)));
    EXPECT_EQ(fingerprint_of(run.world), recording.level.fingerprint);
    while (!replay.finished()) replay.advance(run);
    EXPECT_EQ(!replay.difference(), pinned.as_stored) << replay.difference().value_or(Difference{}).message;
    EXPECT_EQ(run.state.outcome, pinned.outcome);
    EXPECT_LT(glm::distance(run.state.player.body.position, pinned.position), 0.001);
    EXPECT_EQ(hash_of(run.state), pinned.hash);
  }
}

TEST(PinnedRecordings, OneFromBeforeThePushRuleChangedStillShowsItsStoredPath) {
  // In tick 94 the player jumps in mid-push. The wall then went on pushing in the air, which it no longer does.
  const std::filesystem::path file = source_path("tests/game/replay/recordings/session.rec");
  for (const Following following : {Following::stored_path, Following::commands}) {
    Replay replay(must(load_recording(file)), file, following);
    const Recording& recording = replay.recording();
    rules::Run run = replay.begin(must(stored_world(recording.level, file, WALLSLIDE_DATA_DIR, recording.settings)));
    std::size_t ticks_on_path = 0;
    for (; !replay.finished(); ++ticks_on_path) {
      replay.advance(run);
      if (run.state.player.body.position != recording.ticks[ticks_on_path].end.position) break;
    }
    EXPECT_EQ(ticks_on_path, following == Following::stored_path ? recording.ticks.size() : 93U);
  }
}

}  // namespace
}  // namespace wallslide::test
