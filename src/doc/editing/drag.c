#include "doc/editing/drag.h"

#include <math.h>

#include "doc/detect/detect.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"

static double
along (NfPoint point, NfDirection direction)
{
  return direction == NF_ACROSS ? point.x : point.y;
}

static gboolean
is_beside (NfRect rect, NfPoint point, NfDirection direction, double margin)
{
  const double offset = along (point, direction) - along ((NfPoint){ rect.x, rect.y }, direction);

  return offset >= -margin && offset < nf_rect_length (rect, direction) + margin;
}

static gboolean
is_inside (NfRect rect, NfPoint point)
{
  return nf_rect_contains (rect, (int) floor (point.x), (int) floor (point.y));
}

static void
find_guides (NfGrab *grab, const NfSlice *slice, double reach, double overhang)
{
  NfGuide guides[NF_MAX_GUIDES];
  const int count = nf_guides_list (grab->mode, slice, guides);
  const NfRect extent = nf_guides_extent (grab->mode, slice);
  double nearest[2] = { reach, reach };

  for (int i = 0; i < count; i++)
    {
      const NfDirection direction = guides[i].direction;
      const double distance =
        fabs (along (grab->start, direction) - nf_guide_position (guides[i], slice));

      if (distance < nearest[direction] &&
          is_beside (extent, grab->start, nf_other_direction (direction), overhang))
        {
          nearest[direction] = distance;
          grab->index[direction] = guides[i].index;
          grab->kind = NF_GRAB_GUIDES;
        }
    }
}

static void
find_pins (NfGrab *grab, const NfSlice *slice)
{
  grab->kind = NF_GRAB_NEW_PIN;
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfProfile profile = nf_profile_get (slice, direction);
      const double offset = along (grab->start, direction) - profile.origin;

      for (int pin = 0; pin < profile.pins.count; pin++)
        if (offset >= profile.pins.bands[pin].from && offset < profile.pins.bands[pin].to)
          {
            grab->index[direction] = 2 * pin;
            grab->kind = NF_GRAB_PAIRS;
          }
    }
}

guint
nf_document_find_at (NfDocument *document, NfPoint point)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const GPtrArray *slices = nf_document_get_slices (document);
  guint id = 0;
  int least = G_MAXINT;

  for (guint i = 0; current.image != NULL && i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const NfRect rect = slice->settings.rect;

      if (is_inside (rect, point) && rect.w * rect.h < least &&
          nf_image_source_equal (slice->source, current.slice->source))
        {
          id = slice->id;
          least = rect.w * rect.h;
        }
    }
  return id;
}

void
nf_document_select_area (NfDocument *document, NfRect area, gboolean extends)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const GPtrArray *slices = nf_document_get_slices (document);
  const NfSelection *old = nf_document_get_selection (document);
  g_autoptr (NfSelection) selection = nf_selection_new (extends ? old->current : 0);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if ((extends && nf_selection_contains (old, slice->id)) ||
          (nf_rect_area (nf_rect_intersect (slice->settings.rect, area)) > 0 &&
           nf_image_source_equal (slice->source, current.slice->source)))
        nf_selection_add (selection, slice->id);
    }
  if (nf_selection_count (selection) > 0)
    nf_document_set_selection (document, selection);
}

NfGrab
nf_grab_at (NfDocument *document, NfMode mode, NfPoint point, double reach, double overhang)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  NfGrab grab = { NF_GRAB_NOTHING, mode, point, { -1, -1 } };
  gboolean in_current;

  if (current.image == NULL)
    return grab;
  find_guides (&grab, &current.settings, reach, mode == NF_MODE_RECT ? reach : overhang);
  if (grab.kind != NF_GRAB_NOTHING)
    return grab;

  in_current = is_inside (current.settings.rect, point);
  if (in_current && mode == NF_MODE_PINS)
    find_pins (&grab, &current.settings);
  else if (in_current && mode == NF_MODE_RECT && !nf_slice_entry_is_whole (current.slice))
    grab = (NfGrab){ NF_GRAB_PAIRS, mode, point, { 0, 0 }, current.slice->id };
  else
    {
      grab.slice_id = nf_document_find_at (document, point);
      if (grab.slice_id != 0 && grab.slice_id != current.slice->id)
        grab.kind = NF_GRAB_SLICE;
      else if (mode == NF_MODE_RECT)
        grab = (NfGrab){ NF_GRAB_NEW_RECT, mode, point, { -1, -1 }, current.slice->id };
    }
  return grab;
}

gboolean
nf_grab_holds (const NfGrab *grab, NfGuide guide)
{
  const int index = grab->index[guide.direction];

  if (grab->mode != guide.mode || index < 0)
    return FALSE;
  return grab->kind == NF_GRAB_PAIRS ? index / 2 == guide.index / 2 : index == guide.index;
}

static NfPixelGrid
find_grid (const NfResolved *current)
{
  return current->image != NULL && nf_image_contains (current->image, current->settings.rect)
           ? nf_pixel_grid_find (current->image, current->settings.rect)
           : (NfPixelGrid){ 1 };
}

static int
snap_value (NfPixelGrid grid, NfGuide guide, const NfSlice *slice, int distance)
{
  const int from = nf_guide_position (guide, slice);
  const int to = distance != 0 ? nf_pixel_grid_snap (grid, guide.direction, from + distance) : from;

  return nf_guide_value_after (guide, slice, to - from);
}

int
nf_guide_value_after_steps (NfGuide guide, const NfResolved *current, int steps)
{
  const NfPixelGrid grid = find_grid (current);

  return snap_value (grid, guide, &current->settings, steps * grid.size);
}

static int
travel (const NfGrab *grab, NfPoint point, NfDirection direction)
{
  return (int) round (along (point, direction) - along (grab->start, direction));
}

static void
drag_guide (NfGrab *grab,
            NfDocument *document,
            const NfSlice *slice,
            NfDirection direction,
            int distance,
            gboolean linked)
{
  NfGuide guide = { grab->mode, direction, grab->index[direction] };
  const NfGuide partner = { grab->mode, direction, guide.index ^ 1 };

  /* Of two guides that lie on each other, only one can move each way. */
  if (distance != 0 && nf_guide_position (guide, slice) == nf_guide_position (partner, slice))
    guide.index = grab->index[direction] = distance > 0 ? 1 : 0;
  nf_edit_set_guide (document, guide, snap_value (grab->grid, guide, slice, distance), linked);
}

/* The whole pixels of the art from the start of the drag to `point`. */
static NfBand
swept (const NfGrab *grab, NfPoint point, NfDirection direction)
{
  const int size = MAX (1, grab->grid.size), origin = grab->grid.origin[direction];
  const double start = (along (grab->start, direction) - origin) / size;
  const double end = (along (point, direction) - origin) / size;

  return (NfBand){ origin + size * (int) floor (MIN (start, end)),
                   origin + size * (int) ceil (MAX (start, end)) };
}

NfRect
nf_grab_get_swept (const NfGrab *grab, NfPoint point)
{
  const NfBand x = swept (grab, point, NF_ACROSS);
  const NfBand y = swept (grab, point, NF_DOWN);

  return (NfRect){ x.from, y.from, nf_band_length (x), nf_band_length (y) };
}

static void
draw_pin (const NfGrab *grab, NfDocument *document, NfSlice *slice, NfPoint point)
{
  const NfDirection direction =
    fabs (point.x - grab->start.x) >= fabs (point.y - grab->start.y) ? NF_ACROSS : NF_DOWN;
  const int origin = nf_profile_get (slice, direction).origin;
  const NfBand band = swept (grab, point, direction);

  nf_pin_add (slice, direction, (NfBand){ band.from - origin, band.to - origin });
  nf_edit_set_pins (document, &slice->pins);
}

static void
draw_rect (const NfGrab *grab, NfDocument *document, const NfResolved *current, NfPoint point)
{
  const NfRect drawn = nf_grab_get_swept (grab, point);
  const NfSlice settings = { nf_rect_intersect (drawn, nf_image_bounds (current->image)) };
  g_autoptr (GPtrArray) sprites = nf_slices_new ();

  if (settings.rect.w > 0)
    g_ptr_array_add (sprites, nf_slice_entry_new (current->slice->source->name,
                                                  current->slice->source, &settings));
  /* A slice of the whole image is only a stand-in until it has been edited or saved. */
  if (nf_document_can_undo (document) || nf_document_get_project (document)->path != NULL)
    nf_edit_add (document, sprites);
  else
    nf_edit_add_sprites (document, sprites, NULL);
}

void
nf_grab_drag (NfGrab *grab, NfDocument *document, NfPoint point, gboolean linked)
{
  g_auto (NfResolved) current = { 0 };

  nf_document_rewind_gesture (document);
  current = nf_document_resolve_current (document);
  if (grab->grid.size == 0)
    grab->grid = find_grid (&current);
  if (current.image != NULL && grab->kind == NF_GRAB_NEW_PIN)
    draw_pin (grab, document, &current.settings, point);
  if (current.image != NULL && grab->kind == NF_GRAB_NEW_RECT)
    draw_rect (grab, document, &current, point);

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    if (grab->index[direction] >= 0 && grab->kind == NF_GRAB_GUIDES)
      drag_guide (grab, document, &current.settings, direction, travel (grab, point, direction),
                  linked);
    else if (grab->index[direction] >= 0)
      nf_edit_move_pair (document, (NfGuide){ grab->mode, direction, grab->index[direction] },
                         nf_pixel_grid_snap ((NfPixelGrid){ grab->grid.size }, direction,
                                             travel (grab, point, direction)));
}

void
nf_grab_finish_rect (const NfGrab *grab, NfDocument *document)
{
  g_autoptr (GPtrArray) drawn = nf_edit_copy_selected (document);

  if (nf_document_get_selection (document)->current == grab->slice_id)
    return;
  nf_split_detect (drawn, nf_document_get_project (document)->cache, NULL, NULL);
  nf_edit_apply_detected (document, drawn);
}
