
-- Widgets. Each method's `state` is a table, which may be left out, as may any key of it:
-- hovered, pressed, focused, disabled, selected; value and page, from 0 to 1; text, align, scale.
--
--   ui.widgets.button:draw(x, y, width, height, { hovered = true, text = "Play" })
--   ui.widgets.health:draw(x, y, width, height, { value = 0.4 })

local Widget = {}
Widget.__index = Widget

local function clamp(value, low, high)
  return max(min(value, high), low)
end

-- `share` of `length`, to the nearest pixel. NaN counts as 0.
local function portion(length, share)
  return floor(length * (share and share > 0 and min(share, 1) or 0) + 0.5)
end

-- These swap the axes of an upright widget, so that x runs along it. Doing it again swaps back.
local function pair_along(widget, a, b)
  if widget.vertical then return b, a end
  return a, b
end

local function along(widget, x, y, width, height)
  if widget.vertical then return y, x, height, width end
  return x, y, width, height
end

local function own_length(axis, scale)
  local length = axis[#axis][2] + axis[#axis][3] - axis[1][2]
  return max(px(length, scale) - overhang(axis, 1, scale) - overhang(axis, 2, scale), 0)
end

-- The size that shows a slice unstretched.
local function own_size(slice, scale)
  return own_length(slice.x, scale or slice.scale), own_length(slice.y, scale or slice.scale)
end

local function length_around(axis, content, scale)
  local padded = content + px(axis.padding[1], scale) + px(axis.padding[2], scale)
  return max(padded - overhang(axis, 1, scale) - overhang(axis, 2, scale), least(axis, scale))
end

-- The least size in which a slice is whole, and has room for its content.
local function size_around(slice, scale, width, height)
  scale = scale or slice.scale
  return length_around(slice.x, width, scale), length_around(slice.y, height, scale)
end

-- The part that a state calls for. Every part of the widget's kind has a colour.
local function wanted_part(widget, state)
  local has, live = widget.colors, not state.disabled
  return state.disabled and has.disabled and "disabled"
    or live and state.pressed and has.pressed and "pressed"
    or state.selected and has.selected and "selected"
    or live and (state.hovered or state.pressed) and has.hover and "hover"
    or state.selected and has.on and "on"
    or has.off and "off" or has.knob and "knob" or has.track and "track" or "normal"
end

-- Where a knob runs, as a start and a length; and the knob's length and thickness.
local function travel(widget, knob, state, x, y, width, height)
  local start, _, length, thickness = along(widget, x, y, width, height)
  if widget.kind == "slider" then
    return start, length, pair_along(widget, own_size(knob, state.scale))
  end
  start, _, length = along(widget, widget.parts.track:content(x, y, width, height, state.scale))
  if widget.kind == "bar" then return start, length, 0, 0 end
  local shortest = max(pair_along(widget, widget.parts.knob:min_size(state.scale)), 1)
  return start, length, min(max(portion(length, state.page), shortest), length), thickness
end

local function runs_backward(widget)
  return widget.vertical and widget.kind ~= "scrollbar"
end

local function add_layer(layout, slice, x, y, width, height)
  if slice and width > 0 and height > 0 then
    layout[#layout + 1] = { slice = slice, x = x, y = y, width = width, height = height }
  end
end

local function lay_out_range(layout, widget, knob, state, ...)
  local track = widget.parts.track
  local x, y, width, height = along(widget, ...)
  local top, thickness = y, height
  if widget.kind == "slider" then
    thickness = select(2, pair_along(widget, own_size(track, state.scale)))
    top = y + floor((height - thickness) / 2)
  end

  -- A piece of a room, `offset` from the end where the value is 0.
  local function add_piece(slice, start, room, offset, length, across, breadth)
    if runs_backward(widget) then offset = room - length - offset end
    add_layer(layout, slice, along(widget, start + offset, across, length, breadth))
  end

  local box = { along(widget, x, top, width, thickness) }
  local content = { track:content(box[1], box[2], box[3], box[4], state.scale) }
  add_layer(layout, track, unpack(box))

  local start, across, room, breadth = along(widget, unpack(content))
  add_piece(widget.parts.fill, start, room, 0, portion(room, state.value), across, breadth)

  local length
  start, room, length, breadth = travel(widget, knob, state, ...)
  add_piece(knob, start, room, portion(max(room - length, 0), state.value), length,
    y + floor((height - breadth) / 2), breadth)
  return unpack(content)
end

-- The size that holds either of a checkbox's slices, and the gap before its label.
local function check_size(widget, scale)
  local off_width, off_height = own_size(widget.parts.off, scale)
  local on_width, on_height = own_size(widget.parts.on, scale)
  local width = max(off_width, on_width)
  return width, max(off_height, on_height), ceil(width / 4)
end

local function lay_out_checkbox(layout, widget, slice, state, x, y, width, height)
  local own_width, own_height = own_size(slice, state.scale)
  local box, _, gap = check_size(widget, state.scale)
  local taken = min(box + gap, width)
  add_layer(layout, slice, x, y + floor((height - own_height) / 2), own_width, own_height)
  return x + taken, y, width - taken, height
end

local function lay_out_box(layout, widget, slice, state, x, y, width, height)
  add_layer(layout, slice, x, y, width, height)
  add_layer(layout, state.focused and not state.disabled and widget.parts.focus, x, y, width, height)
  return slice:content(x, y, width, height, state.scale)
end

-- A list of layers from back to front, each a slice and its box. The list's own x, y, width,
-- height and color are those of a label.
function Widget:layout(x, y, width, height, state)
  state = state or {}
  local parts, part = self.parts, wanted_part(self, state)
  local layout = { color = self.colors[part] }
  local lay_out = parts.track and lay_out_range or parts.on and lay_out_checkbox or lay_out_box
  layout.x, layout.y, layout.width, layout.height = lay_out(layout, self,
    parts[part] or parts.knob or parts.normal, state,
    floor(x + 0.5), floor(y + 0.5), max(floor(width + 0.5), 0), max(floor(height + 0.5), 0))
  return layout
end

local font_file, font_size
local fonts = {}

-- The document's font, enlarged with the art; or with none, the current font.
function Widget:font(scale)
  if not font_file then return love.graphics.getFont() end
  local size = px(font_size, scale or self.scale)
  if not fonts[size] then
    fonts[size] = love.graphics.newFont(folder .. font_file, size)
    fonts[size]:setFilter("nearest", "nearest")
  end
  return fonts[size]
end

local alignments = { button = "center", tab = "center", bar = "center" }
local shares = { left = 0, center = 0.5, right = 1 }

-- A panel's text wraps, from the top. Any other is a line in the middle of the height.
local function draw_label(widget, layout, state)
  local font, text = widget:font(state.scale), tostring(state.text)
  local align = state.align or alignments[widget.kind] or "left"
  local r, g, b, a = love.graphics.getColor()
  local color = layout.color
  love.graphics.setColor(r * color[1], g * color[2], b * color[3], a * color[4])
  if widget.kind == "panel" then
    love.graphics.printf(text, font, layout.x, layout.y, layout.width, align)
  else
    love.graphics.print(text, font,
      layout.x + floor((layout.width - font:getWidth(text)) * shares[align]),
      layout.y + floor((layout.height - font:getHeight()) / 2))
  end
  love.graphics.setColor(r, g, b, a)
end

-- Draws in the current colour and transform, and returns the content's x, y, width and height.
function Widget:draw(x, y, width, height, state)
  state = state or {}
  local layout = self:layout(x, y, width, height, state)
  for _, layer in ipairs(layout) do
    layer.slice:draw(layer.x, layer.y, layer.width, layer.height, state.scale)
  end
  if state.text then draw_label(self, layout, state) end
  return layout.x, layout.y, layout.width, layout.height
end

-- What one part asks of its widget's size.
local function part_size(widget, part, scale, width, height)
  local slice, track = widget.parts[part], widget.parts.track
  local length, thickness = pair_along(widget, slice:min_size(scale))
  if widget.kind == "slider" then
    if part == "fill" then return 0, 0 end
    if part ~= "track" then return own_size(slice, scale) end
    thickness = select(2, pair_along(widget, own_size(slice, scale)))
  elseif widget.kind == "scrollbar" and part ~= "track" then
    length = length + pair_along(widget, size_around(track, scale, 0, 0))
  elseif part == "fill" then
    return size_around(track, scale, slice:min_size(scale))
  elseif part ~= "focus" then
    return size_around(slice, scale, width, height)
  end
  return pair_along(widget, length, thickness)
end

-- The least size that shows every state whole: around `state.text`, or else around a content of
-- `state.width` by `state.height`.
function Widget:min_size(state)
  state = state or {}
  local font = state.text and self:font(state.scale)
  local width = font and font:getWidth(tostring(state.text)) or state.width or 0
  local height = font and font:getHeight() or state.height or 0
  if self.kind == "checkbox" then
    local box_width, box_height, gap = check_size(self, state.scale)
    return box_width + (width > 0 and gap + width or 0), max(box_height, height)
  end

  local widest, tallest = 0, 0
  for part in pairs(self.parts) do
    local part_width, part_height = part_size(self, part, state.scale, width, height)
    widest, tallest = max(widest, part_width), max(tallest, part_height)
  end
  return widest, tallest
end

-- The value that puts the middle of the knob, or the end of a bar's fill, nearest to a point.
function Widget:value_at(point_x, point_y, x, y, width, height, state)
  if not self.parts.track then return 0 end
  local start, room, knob = travel(self, self.parts.knob, state or {}, x, y, width, height)
  local length = max(room - knob, 1)
  local passed = clamp(pair_along(self, point_x, point_y) - start - floor(knob / 2), 0, length)
  return (runs_backward(self) and length - passed or passed) / length
end

local function rgba(r, g, b, a)
  return { r / 255, g / 255, b / 255, a / 255 }
end

local widgets = {}

local function define_widget(name, describe)
  widgets[name] = setmetatable(describe(), Widget)
end
