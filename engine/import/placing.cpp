#include "import/placing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "assets/colour_names.hpp"
#include "core/text.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

constexpr std::string_view kLightWords = " light lights lamp lamps torch torches lantern ";
constexpr std::string_view kPrepositions = " for to of with by near at behind ";
constexpr double kLightHeight = 2;  // Metres over a place on the floor.

/// The words of a name, before any "key=value" in it.
std::string_view without_properties(std::string_view name) {
  const std::size_t sign = name.find('=');
  return sign == std::string_view::npos ? name : name.substr(0, name.find_last_of(" _", sign) + 1);
}

/// Without the number that Blender adds to a copy.
std::string_view without_copy_number(std::string_view name) {
  const bool has_number =
      name.size() > 4 && name[name.size() - 4] == '.' && core::parse_integer(name.substr(name.size() - 3));
  return has_number ? name.substr(0, name.size() - 4) : name;
}

std::optional<Entity> entity_of_word(const std::string& word, const Schema& schema) {
  if (is_listed(kLightWords, word)) return Entity{std::string(kLight)};
  for (const std::string& one : {word, word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0)),
                                 word.substr(0, word.size() - (word.ends_with("es") ? 2 : 0))}) {
    if (schema.find(one) != nullptr) return Entity{one};
    if (const auto alias = schema.aliases.find(one); alias != schema.aliases.end()) return alias->second;
  }
  const bool is_actor = role_of_name(word) == Role::actor && schema.letters.contains('M');
  return is_actor ? std::optional(schema.letters.at('M')) : std::nullopt;
}

/// The longest of a property's choices whose words are all in a name.
std::optional<std::string> choice_in(const PropertySpec& spec, const std::vector<std::string>& words) {
  std::optional<std::string> best;
  for (const std::string& choice : spec.choices) {
    const std::vector<std::string> own = words_in(choice);
    if (!own.empty() && !std::ranges::search(words, own).empty() && choice.size() > best.value_or("").size())
      best = choice;
  }
  return best;
}

void take_choices(const EntityClass& known, const std::vector<std::string>& words, Entity& entity) {
  for (const PropertySpec& spec : known.properties) {
    if (const auto choice = choice_in(spec, words)) entity.properties[spec.name] = *choice;
    if (spec.type == PropertyType::flag && std::ranges::count(words, spec.name) > 0)
      entity.properties[spec.name] = true;
  }
}

/// A name such as "thrower" says only which kind of its class it is.
std::optional<Entity> entity_of_kind(const std::vector<std::string>& words, const Schema& schema) {
  for (const EntityClass& known : schema.classes) {
    const auto kind = std::ranges::find(known.properties, "kind", &PropertySpec::name);
    if (kind != known.properties.end() && choice_in(*kind, words)) return Entity{known.kind};
  }
  return std::nullopt;
}

/// A class and one of its kinds, joined by an underscore, is just that, whatever words the kind has in it.
std::optional<Entity> entity_of_class_and_kind(std::string_view name, const Schema& schema) {
  const EntityClass* known = schema.find(name.substr(0, name.find('_')));
  if (known == nullptr) return std::nullopt;
  const std::string rest(name.substr(name.find('_') + 1));
  const auto kind = std::ranges::find(known->properties, "kind", &PropertySpec::name);
  if (kind == known->properties.end() || std::ranges::count(kind->choices, rest) == 0) return std::nullopt;
  return Entity{.kind = known->kind, .properties = {{kind->name, rest}}};
}

std::optional<Vec3> three_numbers(std::string_view text) {
  const std::vector<std::string_view> parts = words_of(text, " ,;[]()");
  Vec3 vector(0);
  for (std::size_t i = 0; i < parts.size() && parts.size() == 3; ++i) {
    const std::optional<double> part = core::parse_number(parts[i]);
    if (!part || std::abs(*part) > kMaxCoordinate) return std::nullopt;
    vector[static_cast<int>(i)] = *part;
  }
  return parts.size() == 3 ? std::optional(vector) : std::nullopt;
}

std::optional<std::string> property_of(const NamedObject& object, std::string_view key) {
  for (const auto& [name, value] : object.properties) {
    if (!value.empty() && (core::lower_case(name) == key || (key == "colour" && core::lower_case(name) == "color")))
      return value;
  }
  for (const std::string& name : object.names) {
    for (const std::string_view word : words_of(without_copy_number(name), " _")) {
      if (core::lower_case(word).starts_with(std::string(key) + '=')) return std::string(word.substr(key.size() + 1));
    }
  }
  return std::nullopt;
}

/// What is left of an object's names without the words that say what it is.
std::string label_of(const NamedObject& object, const Schema& schema) {
  for (const std::string& name : std::span(object.names).first(std::min<std::size_t>(object.names.size(), 2))) {
    std::string label;
    for (const std::string_view piece : words_of(without_properties(without_copy_number(name)), " _:")) {
      const std::vector<std::string> words = words_in(piece);
      const bool says_what = label.empty() && words.size() == 1 && entity_of_word(words[0], schema);
      const std::string_view rest = says_what ? piece.substr(piece.find_last_not_of("0123456789") + 1) : piece;
      if (!rest.empty()) label += (label.empty() ? "" : " ") + std::string(rest);
    }
    if (!label.empty()) return label;
  }
  return {};
}

class Placer {
 public:
  Placer(std::span<const NamedObject> objects, const Schema& schema, const FitShape& fit)
      : objects_(objects), schema_(schema), fit_(fit) {
    for (std::size_t i = 0; i < objects.size(); ++i) {
      const NamedObject& object = objects[i];
      entities.push_back(entity_named(object, schema));
      for (const std::string& name : names_of(object)) known_as_[name].push_back(i);
    }
  }

  /// Fills in an entity's box and properties. Gives the name of one that it needs and lacks, or that is wrong.
  std::string complete(std::size_t index) {
    Entity& entity = *entities[index];
    const NamedObject& object = objects_[index];
    for (const PropertySpec& spec : schema_.find(entity.kind)->properties) {
      if (spec.name == "name") continue;  // link() gives it one, if anything is to wait for.
      std::optional<std::string> text = property_of(object, spec.name);
      const bool is_missing = spec.presence == Presence::required && !entity.properties.contains(spec.name);
      if (!text && is_missing)
        text = spec.choices.empty() || spec.name == "kind" ? label_of(object, schema_) : spec.choices.front();
      if (!text && spec.fallback) entity.properties.emplace(spec.name, *spec.fallback);
      if (!text) continue;
      const std::optional<Value> value = value_of(spec, *text, index);
      if (!value) return spec.name;
      entity.properties[spec.name] = *value;
    }
    entity.box = fit_(object, shape_of(entity, schema_));
    entity.source = object.place;
    return {};
  }

  /// Gives each entity that another has as its `target` that name.
  void link(std::size_t index) {
    const std::optional<std::string> target = entities[index]->find<std::string>("target");
    if (!target || !linked_.insert(*target).second) return;
    for (const std::size_t other : known_as_[core::lower_case(*target)]) {
      const EntityClass* known = entities[other] ? schema_.find(entities[other]->kind) : nullptr;
      if (known != nullptr && std::ranges::count(known->properties, "name", &PropertySpec::name) > 0)
        entities[other]->properties["name"] = *target;
    }
  }

  std::vector<std::optional<Entity>> entities;
  std::set<std::size_t> destinations;

 private:
  [[nodiscard]] std::set<std::string> names_of(const NamedObject& object) const {
    std::set<std::string> names{object.id, core::lower_case(label_of(object, schema_)),
                                core::lower_case(property_of(object, "name").value_or(""))};
    for (const std::string& name : object.names) names.insert(core::lower_case(name));
    return names;
  }

  /// Three numbers, or another object. With no name given, a label pairs two of a kind, and so does having none.
  std::optional<Value> place_named(const std::string& text, std::size_t asker) {
    if (const auto place = three_numbers(text)) return *place;
    const std::vector<std::size_t>& all = known_as_[core::lower_case(text)];
    const auto other = std::ranges::find_if(all, [&](std::size_t index) {
      const bool is_twin = entities[index] && entities[index]->kind == entities[asker]->kind;
      return index != asker && (!text.empty() || (is_twin && label_of(objects_[index], schema_).empty()));
    });
    if (other == all.end()) return std::nullopt;
    destinations.insert(*other);
    return fit_(objects_[*other], Shape::point).min;
  }

  std::optional<Value> value_of(const PropertySpec& spec, const std::string& text, std::size_t index) {
    const std::string lower = core::lower_case(core::trimmed(text));
    if (spec.type == PropertyType::flag) return is_listed(" true 1 yes ", lower);
    if (spec.type == PropertyType::vector) return three_numbers(text);
    if (spec.type == PropertyType::place) return place_named(text, index);
    if (spec.type == PropertyType::text)
      return text.empty() ? std::nullopt : std::optional<Value>(spec.name == "target" ? lower : text);
    if (spec.type == PropertyType::number) {
      const std::optional<double> number = core::parse_number(lower);
      return number >= spec.min && number <= spec.max ? number : std::nullopt;
    }
    const auto choice = std::ranges::find(spec.choices, lower, core::lower_case);
    return choice == spec.choices.end() ? std::nullopt : std::optional<Value>(*choice);
  }

  std::span<const NamedObject> objects_;
  const Schema& schema_;
  const FitShape& fit_;
  std::map<std::string, std::vector<std::size_t>> known_as_;
  std::set<std::string> linked_;
};

/// One that lies on the floor hangs over it.
LevelLight light_of(const NamedObject& object, const FitShape& fit) {
  LevelLight light{.position = centre(object.box)};
  light.position.y += light.position.y == fit(object, Shape::point).min.y ? kLightHeight : 0;
  std::string colour = property_of(object, "colour").value_or("");
  if (colour.size() == 9 && colour[0] == '#') colour.erase(1, 2);  // Tiled puts the opacity first.
  if (const auto rgba = assets::colour_named(colour, assets::ColourNames::web))
    light.colour = Srgb((*rgba)[0], (*rgba)[1], (*rgba)[2]) / 255.0F;
  light.range =
      std::clamp(core::parse_number(property_of(object, "range").value_or("")).value_or(light.range), 0.1, 1000.0);
  return light;
}

std::string shown_name(const NamedObject& object) {
  const auto named = std::ranges::find_if_not(object.names, [](const std::string& name) { return name.empty(); });
  return named == object.names.end() ? "unnamed" : named->substr(0, 40);
}

}  // namespace

std::optional<Entity> entity_named(std::string_view name, const Schema& schema) {
  if (const auto alias = schema.aliases.find(core::lower_case(name)); alias != schema.aliases.end())
    return alias->second;
  if (std::optional<Entity> exact = entity_of_class_and_kind(name, schema)) return exact;
  const std::vector<std::string> words = words_in(without_properties(name));
  if (words.empty()) return std::nullopt;
  // Words after a point entity or a text are its label. Otherwise the last noun says what it is: a "door key" is a key.
  // A preposition ends the search, so a "key for door" is one too.
  std::optional<Entity> entity = entity_of_word(words[0], schema);
  const EntityClass* first = entity ? schema.find(entity->kind) : nullptr;
  const bool has_label = first != nullptr && std::ranges::any_of(first->properties, [](const PropertySpec& spec) {
                           return spec.presence == Presence::required && spec.choices.empty();
                         });
  if (!has_label) {
    const Role role = role_of_any_word(name);
    const bool only_spawns =
        role == Role::start && std::ranges::count(words, "player") + std::ranges::count(words, "start") == 0;
    if (is_furniture(words) || role == Role::exit || (role == Role::start && !only_spawns)) return std::nullopt;
    for (const std::string& word : words) {
      if (entity && is_listed(kPrepositions, word)) break;
      if (const std::optional<Entity> next = entity_of_word(word, schema)) entity = next;
    }
  }
  if (!entity) entity = entity_of_kind(words, schema);
  if (const EntityClass* known = entity ? schema.find(entity->kind) : nullptr) take_choices(*known, words, *entity);
  return entity;
}

std::optional<Entity> entity_named(const NamedObject& object, const Schema& schema) {
  std::optional<Entity> entity;
  for (const std::string& name : object.names) {
    if (!entity) entity = entity_named(name, schema);
  }
  const EntityClass* known = entity ? schema.find(entity->kind) : nullptr;
  for (auto name = object.names.rbegin(); known != nullptr && name != object.names.rend(); ++name)
    take_choices(*known, words_in(without_properties(*name)), *entity);
  return entity;
}

Status place_objects(std::span<const NamedObject> objects, const Schema& schema, const FitShape& fit, Draft& draft) {
  if (objects.size() > kMaxMarks)
    return Error{fmt::format("the level has {} objects; the limit is {}", objects.size(), kMaxMarks)};
  Placer placer(objects, schema, fit);
  std::map<std::string, std::size_t> counts;
  for (const std::optional<Entity>& entity : placer.entities) ++counts[entity ? entity->kind : ""];
  WS_CHECK(check_counts({counts.begin(), counts.end()}, schema));
  std::map<std::string, std::size_t> incomplete;
  std::vector<std::size_t> placed;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (!placer.entities[i]) continue;
    if (placer.entities[i]->kind == kLight) {
      draft.level.look.lights.push_back(light_of(objects[i], fit));
    } else if (const std::string fault = placer.complete(i); fault.empty()) {
      placed.push_back(i);
    } else {
      ++incomplete[fmt::format("'{}' has no valid '{}'", shown_name(objects[i]), fault)];
    }
  }
  for (const std::size_t i : placed) placer.link(i);
  for (const std::size_t i : placed) draft.level.entities.push_back(*placer.entities[i]);
  std::map<std::string, std::size_t> unknown;
  for (std::size_t i = 0; i < objects.size() && !schema.classes.empty(); ++i) {
    if (!placer.entities[i] && !placer.destinations.contains(i)) ++unknown["'" + shown_name(objects[i]) + "'"];
  }
  report_left_out(incomplete, "for want of a property", draft);
  report_left_out(unknown, "as the game has no such thing", draft);
  return {};
}

void report_left_out(const std::map<std::string, std::size_t>& counts, std::string_view why, Draft& draft) {
  constexpr std::size_t kMaxListed = 12;
  std::vector<std::string> entries;
  for (const auto& [name, count] : counts) {
    if (entries.size() < kMaxListed) entries.push_back(count == 1 ? name : fmt::format("{} ({})", name, count));
  }
  if (counts.size() > kMaxListed) entries.push_back(fmt::format("and {} more", counts.size() - kMaxListed));
  if (!entries.empty()) draft.warn("left-out", fmt::format("left out, {}: {}", why, fmt::join(entries, ", ")));
}

}  // namespace wallslide::importer
