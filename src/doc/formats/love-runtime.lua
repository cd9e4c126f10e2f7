--
--   local ui = require "path.to.this.file"
--   ui.panel:draw(x, y, width, height, scale)                    -- the scale is optional
--   local x, y, w, h = ui.panel:content(x, y, width, height, scale)
--   local w, h = ui.panel:min_size(scale)

local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max
local folder = debug.getinfo(1, "S").source:match("^@(.*/)") or ""

-- The pixels that `length` source pixels cover.
local function px(length, scale)
  return length > 0 and max(floor(length * scale + 0.5), 1) or 0
end

-- The same for an outset, which may be negative.
local function overhang(axis, side, scale)
  return px(axis.outset[side], scale) - px(-axis.outset[side], scale)
end

-- From the layout box to where the art is.
local function grow(axis, start, length, scale)
  local before = overhang(axis, 1, scale)
  return start - before, length + before + overhang(axis, 2, scale)
end

-- An axis lists its tracks as { kind, start in the image, length }.
local function total(axis, kind, scale)
  local sum = 0
  for _, track in ipairs(axis) do
    if track[1] == kind then sum = sum + px(track[3], scale) end
  end
  return sum
end

-- The drawn length of each track. Spans give way first, then pins, and last the borders.
local function solve(axis, length, scale)
  local drawn = { first = total(axis, "first", scale), last = total(axis, "last", scale) }
  if length < drawn.first + drawn.last then
    drawn.first = floor(length * drawn.first / (drawn.first + drawn.last))
    drawn.last = length - drawn.first
  end

  local room, pins = length - drawn.first - drawn.last, total(axis, "pin", scale)
  local sharing = room < pins and "pin" or "span"
  local weights, weight, dealt, lengths = total(axis, sharing, 1), 0, 0, {}
  if sharing == "span" then room = room - pins end
  for i, track in ipairs(axis) do
    if track[1] == sharing then
      weight = weight + track[3]
      lengths[i] = floor(room * weight / weights) - dealt
      dealt = dealt + lengths[i]
    else
      lengths[i] = drawn[track[1]] or (track[1] == "pin" and px(track[3], scale) or 0)
    end
  end
  return lengths
end

-- A track shows `tiles` copies of its source in each `period` pixels, starting `shift` pixels in.
local function map(slice, track, length, fill, anchor, scale)
  local kind, tile = track[1], px(track[3], scale)
  if (kind == "first" or kind == "last") and slice.undersize == "crop" then
    return tile, 1, kind == "last" and tile - length or 0, "tile"
  elseif kind ~= "span" or fill == "stretch" or track[3] == 1 then
    return length, 1, 0, "stretch"
  elseif fill == "round" then
    return length, max(floor((2 * length + tile) / (2 * tile)), 1), 0, fill
  end
  local start = anchor == "end" and length - tile
    or anchor == "center" and floor((length - tile + 1) / 2) or 0
  return tile, 1, -start % (2 * tile), fill
end

local function gcd(a, b)
  while b > 0 do a, b = b, a % b end
  return a
end

-- Cuts a track into runs of pixels that map to the source along a straight line, each as four
-- numbers: offset, length, source start and source length. Places in a tile count half pixels.
local function cut(slice, track, length, fill, anchor, scale, smooth, gradient)
  local origin, size = track[2], track[3]
  local period, tiles, shift, mode = map(slice, track, length, fill, anchor, scale)
  local inset = smooth and (size == 1 or gradient and track[1] == "span" and mode == "stretch")
  local unit, reach = 2 * period, inset and size - 1 or size
  -- Smooth pixels near a tile's end hold its outermost colour, and never read past it.
  local margin = smooth and not inset and ceil(period / size) or 0
  local tail = min(unit - margin + 1, unit)
  -- A crisp pixel exactly between two source pixels takes the later one.
  local bias = inset and 0.5 or smooth and 0 or min(gcd(size * tiles, period) / unit / 2, 1 / 32)
  local runs, pixel = {}, 0

  while pixel < length do
    local centre = (2 * (pixel + shift) + 1) * tiles
    local place = centre % unit
    local stop = place < margin and margin or place >= tail and unit or tail
    local count = min(ceil((stop - place) / (2 * tiles)), length - pixel)
    local from, span = (place - tiles) * reach / unit, count * tiles * reach / period
    if place < margin or place >= tail then
      from, span = place < margin and 0.5 or size - 0.5, 0
    end
    if mode == "mirror" and floor(centre / unit) % 2 == 1 then from, span = size - from, -span end
    local n = #runs
    runs[n + 1], runs[n + 2] = pixel, count
    runs[n + 3], runs[n + 4] = origin + from + bias, span ~= 0 and span or 1 / 1024
    pixel = pixel + count
  end
  return runs
end

local textures = { nearest = {}, linear = {} }
local quad

-- A smooth texture is premultiplied, so that clear pixels do not darken their neighbours.
local function texture(file, filter)
  if not textures[filter][file] then
    local pixels = love.image.newImageData(folder .. file)
    if filter == "linear" then
      pixels:mapPixel(function(_, _, r, g, b, a) return r * a, g * a, b * a, a end)
    end
    textures[filter][file] = love.graphics.newImage(pixels)
    textures[filter][file]:setFilter(filter, filter)
  end
  return textures[filter][file]
end

local function draw_runs(image, x, y, across, down)
  local width, height = image:getDimensions()
  quad = quad or love.graphics.newQuad(0, 0, 1, 1, 1, 1)
  for j = 1, #down, 4 do
    for i = 1, #across, 4 do
      quad:setViewport(across[i + 2], down[j + 2], across[i + 3], down[j + 3], width, height)
      love.graphics.draw(image, quad, x + across[i], y + down[j], 0,
        across[i + 1] / across[i + 3], down[j + 1] / down[j + 3])
    end
  end
end

local function draw_premultiplied(...)
  local r, g, b, a = love.graphics.getColor()
  local mode, alpha_mode = love.graphics.getBlendMode()
  love.graphics.setColor(r * a, g * a, b * a, a)
  love.graphics.setBlendMode(mode, "premultiplied")
  draw_runs(...)
  love.graphics.setBlendMode(mode, alpha_mode)
  love.graphics.setColor(r, g, b, a)
end

local thirds = { first = 0, span = 1, pin = 1, last = 2 }

local function draw_cell(slice, column, row, x, y, width, height, scale)
  local index = 3 * thirds[row[1]] + thirds[column[1]] + 1
  if width == 0 or height == 0 or slice.hide[index] then return end

  local gradient = slice.filter == "linear-center" and index == 5
  local smooth = gradient or slice.filter == "linear"
  local fill_x, fill_y = slice.x.fills[thirds[row[1]] + 1], slice.y.fills[thirds[column[1]] + 1]
  local draw = smooth and draw_premultiplied or draw_runs
  draw(texture(slice.image, smooth and "linear" or "nearest"), x, y,
    cut(slice, column, width, fill_x, slice.x.anchor, scale, smooth, gradient),
    cut(slice, row, height, fill_y, slice.y.anchor, scale, smooth, gradient))
end

local Slice = {}
Slice.__index = Slice

-- Draws in the current colour and transform, on whole pixels.
function Slice:draw(x, y, width, height, scale)
  scale = scale or self.scale
  x, width = grow(self.x, x, width, scale)
  y, height = grow(self.y, y, height, scale)
  local widths = solve(self.x, max(floor(width + 0.5), 0), scale)
  local heights = solve(self.y, max(floor(height + 0.5), 0), scale)
  local top = floor(y + 0.5)
  for j, row in ipairs(self.y) do
    local left = floor(x + 0.5)
    for i, column in ipairs(self.x) do
      draw_cell(self, column, row, left, top, widths[i], heights[j], scale)
      left = left + widths[i]
    end
    top = top + heights[j]
  end
end

local function pad(axis, start, length, scale)
  start, length = grow(axis, start, length, scale)
  local before = min(px(axis.padding[1], scale), max(length, 0))
  return start + before, max(length - before - px(axis.padding[2], scale), 0)
end

-- The art's rectangle less the padding.
function Slice:content(x, y, width, height, scale)
  x, width = pad(self.x, x, width, scale or self.scale)
  y, height = pad(self.y, y, height, scale or self.scale)
  return x, y, width, height
end

local function least(axis, scale)
  local art = total(axis, "first", scale) + total(axis, "pin", scale) + total(axis, "last", scale)
  return max(art - overhang(axis, 1, scale) - overhang(axis, 2, scale), 0)
end

-- The least size that shows the borders and pins whole.
function Slice:min_size(scale)
  return least(self.x, scale or self.scale), least(self.y, scale or self.scale)
end

local slices = {}

-- Each slice comes in a function of its own, since Lua limits the constants of one.
local function define(name, describe)
  slices[name] = setmetatable(describe(), Slice)
end
