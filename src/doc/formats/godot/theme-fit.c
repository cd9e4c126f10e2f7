#include "doc/formats/godot/theme-fit.h"

#include "doc/base/text.h"
#include "doc/model/slice-ops.h"

/* A style's margins on one axis. Both count from the rectangle that Godot gives it. */
typedef struct
{
  int content[2], expand[2];
} Margins;

static const NfSlice *
get_shown (const NfWidget *widget, NfWidgetPart part)
{
  return widget->parts[nf_widget_shown_part (widget, part)];
}

static Margins
get_margins (const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  Margins margins;

  for (int side = 0; side < 2; side++)
    {
      margins.content[side] = MAX (profile.padding[side] - profile.outset[side], 0);
      margins.expand[side] = profile.outset[side];
    }
  return margins;
}

static void
set_margins (NfSlice *slice, NfDirection direction, Margins margins)
{
  NfProfile profile = nf_profile_get (slice, direction);

  slice->padding = nf_slice_padding (slice);
  slice->has_padding = true;
  for (int side = 0; side < 2; side++)
    {
      profile.padding[side] = margins.content[side] + margins.expand[side];
      profile.outset[side] = margins.expand[side];
    }
  nf_profile_set (slice, direction, &profile);
}

/* Of the layout box that shows the art unstretched. */
static int
own_length (const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);

  return MAX (profile.length - profile.outset[0] - profile.outset[1], 0);
}

static int
length_of (NfSize size, NfDirection direction)
{
  return direction == NF_ACROSS ? size.w : size.h;
}

/* A style's least size is the sum of its content margins. */
static void
set_min_size (Margins *margins, int length)
{
  margins->content[0] = length / 2;
  margins->content[1] = length - length / 2;
}

static void
shrink (Margins *margins, int length)
{
  margins->expand[0] -= length / 2;
  margins->expand[1] -= length - length / 2;
}

static void
move_into_track (Margins *margins, const NfSlice *track, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (track, direction);

  for (int side = 0; side < 2; side++)
    margins->expand[side] -= profile.padding[side] - profile.outset[side];
}

/* Godot gives a bar's fill its minimum length plus the value's share of the rest, at the full
 * thickness. A minimum thickness keeps the bar from collapsing in a container. */
static void
fit_bar_fill (const NfWidget *widget, NfDirection along, Margins *length, Margins *thickness)
{
  const NfSlice *track = widget->parts[NF_PART_TRACK];
  const NfDirection across = nf_other_direction (along);
  const Margins rim = get_margins (track, across);
  const int least = length_of (nf_widget_min_size (widget, (NfSize){ 0 }, 1), across);

  memcpy (length->content, get_margins (track, along).content, sizeof length->content);
  move_into_track (length, track, along);
  move_into_track (thickness, track, across);
  set_min_size (thickness,
                least > rim.content[0] + rim.content[1] ? least : own_length (track, across));
}

/* Godot draws a slider's fill from the end of the track to the middle of the knob. */
static void
fit_slider_fill (const NfWidget *widget, NfDirection along, Margins *length, Margins *thickness)
{
  const NfSlice *track = widget->parts[NF_PART_TRACK];
  const int start = widget->vertical ? 1 : 0;
  const int padding = get_margins (track, along).content[start];

  length->expand[start] -= padding;
  length->expand[1 - start] +=
    MAX (padding - own_length (widget->parts[NF_PART_KNOB], along) / 2, 0);
  move_into_track (thickness, track, nf_other_direction (along));
}

NfSlice
nf_theme_fit_style (const NfWidget *widget, NfWidgetPart part, gboolean is_godot3)
{
  const NfSlice *track = widget->parts[NF_PART_TRACK];
  const NfDirection along = widget->vertical ? NF_DOWN : NF_ACROSS;
  const NfDirection across = nf_other_direction (along);
  NfSlice slice = *get_shown (widget, part);
  Margins length = get_margins (&slice, along), thickness = get_margins (&slice, across);

  if (widget->kind == NF_WIDGET_BAR && part == NF_PART_FILL)
    fit_bar_fill (widget, along, &length, &thickness);
  else if (widget->kind != NF_WIDGET_SLIDER && widget->kind != NF_WIDGET_SCROLLBAR)
    return slice;
  else if (part == NF_PART_FILL)
    fit_slider_fill (widget, along, &length, &thickness);
  else if (part == NF_PART_TRACK)
    set_min_size (&thickness, own_length (track, across));
  else
    set_min_size (&length, MAX (length_of (nf_min_size (&slice, 1), along), 1));
  /* Godot 3 makes a track as thick as its art, with whatever of that hangs outside. */
  if (is_godot3 && widget->kind == NF_WIDGET_SLIDER)
    shrink (&thickness, nf_rect_length (track->rect, across) - own_length (track, across));
  set_margins (&slice, along, length);
  set_margins (&slice, across, thickness);
  return slice;
}

static int
measure_check (const NfWidget *widget, NfDirection direction)
{
  return length_of (nf_widget_min_size (widget, (NfSize){ 0 }, 1), direction);
}

NfSlice
nf_theme_fit_icon (const NfWidget *widget, NfWidgetPart part)
{
  NfSlice slice = *get_shown (widget, part);
  Margins height = get_margins (&slice, NF_DOWN);

  /* Godot lines up the tops of a checkbox's icons. */
  if (widget->kind == NF_WIDGET_CHECKBOX)
    shrink (&height, measure_check (widget, NF_DOWN) - own_length (&slice, NF_DOWN));
  set_margins (&slice, NF_DOWN, height);
  return slice;
}

NfSlice
nf_theme_fit_window (const NfWidget *widget, int title_height)
{
  NfSlice slice = *widget->parts[NF_PART_NORMAL];

  slice.outset = nf_slice_padding (&slice);
  slice.outset.top += title_height;
  return slice;
}

int
nf_theme_measure_gap (const NfWidget *widget)
{
  const NfRect room = { 0, 0, NF_MAX_NUMBER, NF_MAX_NUMBER };

  return nf_widget_layout (widget, room, 1, (NfWidgetState){ 0 }).content.x -
         measure_check (widget, NF_ACROSS);
}
