-- Plays a game of Kiriki by always taking the hint, through LuaJIT's FFI.

local ffi = require("ffi")
ffi.cdef([[
  typedef struct CroupierEngine CroupierEngine;
  CroupierEngine *croupier_new(void);
  const char *croupier_answer(CroupierEngine *engine, const char *line);
  void croupier_free(CroupierEngine *engine);
]])
local croupier = ffi.load("croupier_c")
local engine = ffi.gc(croupier.croupier_new(), croupier.croupier_free)

-- `ffi.string` copies the event, which the engine owns.
local function send(command)
  return ffi.string(croupier.croupier_answer(engine, command))
end

-- A real program would parse the events, with a library such as dkjson.
local event = send('{"cmd":"new_game","seed":42}')
while event:find('"over":false') do
  event = send(send('{"cmd":"hint"}'):match('"best":(%b{})'))
end
print(event:match('"total":(%d+)') .. " points")
