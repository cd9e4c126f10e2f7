/* Where a widget's slices go. A vertical one is the same rules with the axes swapped. */

#include "private.h"

#define NFI_PART(name) (1u << NF_PART_##name)

/* In the order of NfWidgetKind. */
static const struct
{
  unsigned required, optional;
} nfi_kinds[NF_WIDGET_KIND_COUNT] = {
  { NFI_PART (NORMAL), 0 },
  { NFI_PART (NORMAL),
    NFI_PART (HOVER) | NFI_PART (PRESSED) | NFI_PART (DISABLED) | NFI_PART (FOCUS) },
  { NFI_PART (NORMAL), NFI_PART (DISABLED) | NFI_PART (FOCUS) },
  { NFI_PART (NORMAL), NFI_PART (HOVER) | NFI_PART (SELECTED) | NFI_PART (DISABLED) },
  { NFI_PART (TRACK) | NFI_PART (FILL), 0 },
  { NFI_PART (TRACK) | NFI_PART (KNOB), NFI_PART (FILL) | NFI_PART (HOVER) },
  { NFI_PART (TRACK) | NFI_PART (KNOB), NFI_PART (HOVER) | NFI_PART (PRESSED) },
  { NFI_PART (OFF) | NFI_PART (ON), 0 },
};

unsigned
nf_widget_required_parts (NfWidgetKind kind)
{
  return (unsigned) kind < NF_WIDGET_KIND_COUNT ? nfi_kinds[kind].required : 0;
}

unsigned
nf_widget_parts (NfWidgetKind kind)
{
  return (unsigned) kind < NF_WIDGET_KIND_COUNT
           ? nfi_kinds[kind].required | nfi_kinds[kind].optional
           : 0;
}

static bool
nfi_kind_has (const NfWidget *widget, NfWidgetPart part)
{
  return (unsigned) part < NF_PART_COUNT && (nf_widget_parts (widget->kind) & 1u << part) != 0;
}

static bool
nfi_is_complete (const NfWidget *widget)
{
  for (int part = 0; widget != NULL && part < NF_PART_COUNT; part++)
    if ((nf_widget_required_parts (widget->kind) & 1u << part) && widget->parts[part] == NULL)
      return false;
  return widget != NULL && nf_widget_parts (widget->kind) != 0;
}

NfWidgetPart
nf_widget_shown_part (const NfWidget *widget, NfWidgetPart part)
{
  if (!nfi_is_complete (widget) || !nfi_kind_has (widget, part))
    return NF_PART_COUNT;
  if (widget->parts[part] != NULL)
    return part;
  if (part == NF_PART_FILL || part == NF_PART_FOCUS)
    return NF_PART_COUNT;
  return nfi_kind_has (widget, NF_PART_KNOB) ? NF_PART_KNOB : NF_PART_NORMAL;
}

/* The part that `state` calls for, whether or not the widget has a slice for it. */
static NfWidgetPart
nfi_state_part (const NfWidget *widget, NfWidgetState state)
{
  const bool is_live = !state.disabled;
  const struct
  {
    NfWidgetPart part;
    bool applies;
  } order[] = {
    { NF_PART_DISABLED, state.disabled },
    { NF_PART_PRESSED, state.pressed && is_live },
    { NF_PART_SELECTED, state.selected },
    { NF_PART_HOVER, (state.hovered || state.pressed) && is_live },
    { NF_PART_ON, state.selected },
    { NF_PART_OFF, true },
    { NF_PART_KNOB, true },
    { NF_PART_TRACK, true },
  };

  for (size_t i = 0; i < sizeof order / sizeof order[0]; i++)
    if (order[i].applies && nfi_kind_has (widget, order[i].part))
      return order[i].part;
  return NF_PART_NORMAL;
}

static int
nfi_to_int (int64_t value)
{
  return (int) nfi_min (nfi_max (value, INT_MIN), INT_MAX);
}

/* `share` of `length`, to the nearest pixel. NaN counts as 0. */
static int
nfi_portion (int64_t length, float share)
{
  return nfi_to_int ((int64_t) ((double) length * (share > 1 ? 1 : share > 0 ? share : 0) + 0.5));
}

static bool
nfi_is_upright (const NfWidget *widget)
{
  return widget->vertical && nfi_kind_has (widget, NF_PART_TRACK);
}

/* Swaps the axes of an upright widget, so that x runs along it. Doing it again swaps them back. */
static NfRect
nfi_along (const NfWidget *widget, NfRect rect)
{
  const NfRect swapped = { rect.y, rect.x, rect.h, rect.w };

  return nfi_is_upright (widget) ? swapped : rect;
}

static NfSize
nfi_size_along (const NfWidget *widget, NfSize size)
{
  const NfSize swapped = { size.h, size.w };

  return nfi_is_upright (widget) ? swapped : size;
}

/* The target that shows `slice` unstretched: the least one, and its middle. */
static NfSize
nfi_own_size (const NfSlice *slice, float scale)
{
  const NfRect probe = { 0, 0, INT_MAX / 2, INT_MAX / 2 };
  const NfRect outer = nf_outer_rect (slice, probe, scale);
  NfSize size = { 0, 0 };

  if (nf_validate (slice, scale) != NF_OK)
    return size;
  scale = nfi_scale (slice, scale);
  size.w = nfi_to_int (nfi_max (nfi_px (slice->rect.w, scale) + probe.w - outer.w, 0));
  size.h = nfi_to_int (nfi_max (nfi_px (slice->rect.h, scale) + probe.h - outer.h, 0));
  return size;
}

/* A part of `rect`, `offset` from its left, and in the middle of its height. */
static NfRect
nfi_place (NfRect rect, int64_t offset, int width, int height)
{
  const int64_t room = (int64_t) rect.h - height;
  const NfRect placed = { nfi_to_int (rect.x + offset),
                          nfi_to_int (rect.y + (room - (room < 0)) / 2), width, height };

  return placed;
}

static void
nfi_add_layer (NfWidgetLayout *layout, NfWidgetPart part, NfRect target)
{
  const NfLayer layer = { part, target };

  if (part != NF_PART_COUNT && target.w > 0 && target.h > 0)
    layout->layers[layout->count++] = layer;
}

/* What moves with the value, in the axes of nfi_along. */
typedef struct NfiTravel
{
  NfRect room;
  NfSize knob; /* a bar's has no width */
  bool backward;
} NfiTravel;

static NfRect
nfi_track_rect (const NfWidget *widget, NfRect target, float scale)
{
  const NfRect along = nfi_along (widget, target);
  const NfSize own = nfi_size_along (widget, nfi_own_size (widget->parts[NF_PART_TRACK], scale));

  return widget->kind == NF_WIDGET_SLIDER ? nfi_along (widget, nfi_place (along, 0, along.w, own.h))
                                          : target;
}

static NfiTravel
nfi_travel (const NfWidget *widget, NfRect target, float scale, float page, NfWidgetPart knob)
{
  const NfRect content =
    nfi_along (widget, nf_content_rect (widget->parts[NF_PART_TRACK], target, scale));
  NfiTravel travel = { nfi_along (widget, target), { 0, 0 }, nfi_is_upright (widget) };

  if (widget->kind == NF_WIDGET_SLIDER)
    {
      travel.knob = nfi_size_along (widget, nfi_own_size (widget->parts[knob], scale));
      return travel;
    }
  travel.room.x = content.x;
  travel.room.w = content.w;
  if (widget->kind == NF_WIDGET_SCROLLBAR)
    {
      const NfSize least =
        nfi_size_along (widget, nf_min_size (widget->parts[NF_PART_KNOB], scale));

      travel.knob.w =
        (int) nfi_min (nfi_max (nfi_portion (content.w, page), nfi_max (least.w, 1)), content.w);
      travel.knob.h = travel.room.h;
      travel.backward = false;
    }
  return travel;
}

/* A piece of `room`, `offset` from the end where the value is 0. */
static NfRect
nfi_advance (const NfWidget *widget, NfRect room, bool backward, int offset, NfSize size)
{
  return nfi_along (widget, nfi_place (room, backward ? (int64_t) room.w - size.w - offset : offset,
                                       size.w, size.h));
}

static void
nfi_lay_out_range (
  NfWidgetLayout *layout, const NfWidget *widget, NfRect target, float scale, NfWidgetState state)
{
  const NfWidgetPart knob = nf_widget_shown_part (widget, nfi_state_part (widget, state));
  const NfRect track = nfi_track_rect (widget, target, scale);
  const NfRect content = nf_content_rect (widget->parts[NF_PART_TRACK], track, scale);
  const NfRect room = nfi_along (widget, content);
  const NfSize fill = { nfi_portion (room.w, state.value), room.h };
  const NfiTravel travel = nfi_travel (widget, target, scale, state.page, knob);
  const int offset =
    nfi_portion (nfi_max ((int64_t) travel.room.w - travel.knob.w, 0), state.value);

  layout->content = content;
  nfi_add_layer (layout, NF_PART_TRACK, track);
  nfi_add_layer (layout, nf_widget_shown_part (widget, NF_PART_FILL),
                 nfi_advance (widget, room, travel.backward, 0, fill));
  nfi_add_layer (layout, knob,
                 nfi_advance (widget, travel.room, travel.backward, offset, travel.knob));
}

/* The room that a checkbox and the gap after it take. Its label stays put when it is ticked. */
static NfSize
nfi_check_size (const NfWidget *widget, float scale, bool has_gap)
{
  const NfSize off = nfi_own_size (widget->parts[NF_PART_OFF], scale);
  const NfSize on = nfi_own_size (widget->parts[NF_PART_ON], scale);
  const int64_t width = nfi_max (off.w, on.w);
  const NfSize size = { nfi_to_int (width + (has_gap ? (width + 3) / 4 : 0)),
                        (int) nfi_max (off.h, on.h) };

  return size;
}

NfWidgetLayout
nf_widget_layout (const NfWidget *widget, NfRect target, float scale, NfWidgetState state)
{
  NfWidgetLayout layout;

  memset (&layout, 0, sizeof layout);
  if (!nfi_is_complete (widget) || target.w < 0 || target.h < 0)
    return layout;

  const NfWidgetPart wanted = nfi_state_part (widget, state);
  const NfWidgetPart shown = nf_widget_shown_part (widget, wanted);

  layout.text = widget->text[wanted];
  if (nfi_kind_has (widget, NF_PART_TRACK))
    nfi_lay_out_range (&layout, widget, target, scale, state);
  else if (widget->kind == NF_WIDGET_CHECKBOX)
    {
      const NfSize size = nfi_own_size (widget->parts[shown], scale);
      const int taken = (int) nfi_min (nfi_check_size (widget, scale, true).w, target.w);

      layout.content = nfi_place (target, taken, target.w - taken, target.h);
      nfi_add_layer (&layout, shown, nfi_place (target, 0, size.w, size.h));
    }
  else
    {
      layout.content = nf_content_rect (widget->parts[shown], target, scale);
      nfi_add_layer (&layout, shown, target);
      if (state.focused && !state.disabled)
        nfi_add_layer (&layout, nf_widget_shown_part (widget, NF_PART_FOCUS), target);
    }
  return layout;
}

static NfSize
nfi_larger (NfSize a, NfSize b)
{
  const NfSize size = { (int) nfi_max (a.w, b.w), (int) nfi_max (a.h, b.h) };

  return size;
}

/* The least target in which `slice` is whole, and has room for `content`. */
static NfSize
nfi_size_around (const NfSlice *slice, NfSize content, float scale)
{
  const NfRect probe = { 0, 0, INT_MAX / 2, INT_MAX / 2 };
  const NfRect inner = nf_content_rect (slice, probe, scale);
  const NfSize padded = { nfi_to_int ((int64_t) content.w + probe.w - inner.w),
                          nfi_to_int ((int64_t) content.h + probe.h - inner.h) };
  const NfSize least = nf_min_size (slice, scale);

  return nf_validate (slice, scale) == NF_OK ? nfi_larger (least, padded) : least;
}

/* What one part asks of its widget's size. */
static NfSize
nfi_part_size (const NfWidget *widget, NfWidgetPart part, NfSize content, float scale)
{
  const NfSlice *slice = widget->parts[part];
  const NfSlice *track = widget->parts[NF_PART_TRACK];
  const NfSize none = { 0, 0 };
  NfSize size = nfi_size_along (widget, nf_min_size (slice, scale));

  if (part == NF_PART_FOCUS)
    return size;
  if (widget->kind == NF_WIDGET_SLIDER && part != NF_PART_TRACK)
    return part == NF_PART_FILL ? none : nfi_own_size (slice, scale);
  if (widget->kind == NF_WIDGET_SLIDER)
    size.h = nfi_size_along (widget, nfi_own_size (slice, scale)).h;
  else if (widget->kind == NF_WIDGET_SCROLLBAR && part != NF_PART_TRACK)
    size.w = nfi_to_int ((int64_t) size.w +
                         nfi_size_along (widget, nfi_size_around (track, none, scale)).w);
  else if (part == NF_PART_FILL)
    return nfi_size_around (track, nf_min_size (slice, scale), scale);
  else
    return nfi_size_around (slice, content, scale);
  return nfi_size_along (widget, size);
}

NfSize
nf_widget_min_size (const NfWidget *widget, NfSize content, float scale)
{
  NfSize size = { 0, 0 };

  if (!nfi_is_complete (widget))
    return size;
  content = nfi_larger (content, size);
  if (widget->kind == NF_WIDGET_CHECKBOX)
    {
      size = nfi_check_size (widget, scale, content.w > 0);
      size.w = nfi_to_int ((int64_t) size.w + content.w);
      return nfi_larger (size, content);
    }
  for (int part = 0; part < NF_PART_COUNT; part++)
    if (nf_widget_shown_part (widget, (NfWidgetPart) part) == (NfWidgetPart) part)
      size = nfi_larger (size, nfi_part_size (widget, (NfWidgetPart) part, content, scale));
  return size;
}

float
nf_widget_value_at (const NfWidget *widget, NfRect target, float scale, float page, int x, int y)
{
  if (!nfi_is_complete (widget) || !nfi_kind_has (widget, NF_PART_TRACK))
    return 0;

  const NfiTravel travel = nfi_travel (widget, target, scale, page, NF_PART_KNOB);
  const int64_t length = nfi_max ((int64_t) travel.room.w - travel.knob.w, 1);
  const int64_t at =
    (int64_t) (nfi_is_upright (widget) ? y : x) - travel.room.x - travel.knob.w / 2;
  const int64_t passed = nfi_min (nfi_max (at, 0), length);

  return (float) (travel.backward ? length - passed : passed) / (float) length;
}
