-- Argo CD's health check for a WebService.
local status = obj.status
if status == nil or status.conditions == nil or status.observedGeneration ~= obj.metadata.generation then
  return { status = "Progressing", message = "Waiting for the operator to see this generation." }
end

local conditions = {}
for _, condition in ipairs(status.conditions) do
  conditions[condition.type] = condition
end
local function holds(name)
  return conditions[name] ~= nil and conditions[name].status == "True"
end

local ready = conditions.Ready or { status = "False" }
local health = "Degraded"
if holds("Ready") then
  health = "Healthy"
elseif ready.reason == "Paused" then
  health = "Suspended"
elseif holds("Progressing") then
  -- Argo CD fails a sync on Degraded, so a fault that may still clear is not reported as that.
  health = "Progressing"
elseif ready.status == "Unknown" then
  health = "Unknown"
end
return { status = health, message = ready.message }
