# Narrows a schema to what this version's engine usually reads and writes. Types that are generated
# from that catch misspelt names, and need no test for a field that is there unless asked otherwise.

def is_later_name: .description? == "One that a later version adds.";

def without_later_names:
  if .anyOf and (.anyOf[-1] | is_later_name) | not then .
  elif .anyOf[0].enum then {description} + .anyOf[0]
  else {description, oneOf: .anyOf[:-1]}
  end;

# Only `"state":false` leaves the state out of the other events.
def may_lack_state:
  IN("hello", "tables", "job", "rules", "high_scores", "players", "closed", "bye", "error");

def with_state:
  if .properties.event.const | . == null or may_lack_state then . else .required += ["state"] end;

# A log that the engine wrote has its empty lists.
def with_empty_lists:
  reduce (.properties // {} | to_entries[] | select(.value.default == []) | .key) as $name (.;
    .required += [$name] | .properties[$name] |= (.type = "array" | del(.default)));

# Types name their own fields, and have no use for the rule on all others.
def without_other_fields: if .then.additionalProperties == {type: "null"} then del(.if, .then) else . end;

.definitions[] |= without_later_names
| .oneOf[] |= with_state
| walk(if type == "object" and .type == "object" then with_empty_lists | without_other_fields else . end)
