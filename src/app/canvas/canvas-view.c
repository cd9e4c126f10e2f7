#include "app/canvas/canvas-view.h"

#include "app/canvas/overlay.h"

#define FIT_MARGIN (NF_GUIDE_OVERHANG + 10)
#define SHEET_MARGIN 16
#define LEAST_CLOSE_UP 96 /* a smaller slice has no room for guides among its neighbours */
#define LEAST_VISIBLE_SIDE 8

gboolean
nf_canvas_view_is_on_sheet (const NfCanvasView *self)
{
  return self->current.image != NULL && !nf_rect_equal (self->current.settings.rect, self->bounds);
}

static NfRect
get_extent (const NfCanvasView *self)
{
  return self->current.problem == NULL ? nf_guides_extent (self->mode, &self->current.settings)
                                       : self->bounds;
}

static NfViewport
find_fit (const NfCanvasView *self, NfRect rect, gboolean is_sheet)
{
  return nf_viewport_fit (rect, self->room, is_sheet ? SHEET_MARGIN : FIT_MARGIN);
}

static void
fit (NfCanvasView *self, NfRect rect, gboolean is_sheet)
{
  self->fits_sheet = is_sheet;
  self->fitted = rect;
  self->viewport = find_fit (self, rect, is_sheet);
}

void
nf_canvas_view_fit_slice (NfCanvasView *self)
{
  fit (self, get_extent (self), FALSE);
}

void
nf_canvas_view_fit_image (NfCanvasView *self)
{
  fit (self, self->bounds, self->mode == NF_MODE_RECT || nf_canvas_view_is_on_sheet (self));
}

void
nf_canvas_view_fit_sheet (NfCanvasView *self)
{
  const GPtrArray *slices = nf_document_get_slices (self->document);
  NfRect used = { 0 };

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (nf_image_source_equal (slice->source, self->current.slice->source))
        used = nf_rect_union (used, nf_slice_entry_settings (slice, self->current.image).rect);
    }
  if (self->mode == NF_MODE_RECT || nf_rect_equal (used, self->current.settings.rect))
    nf_canvas_view_fit_image (self);
  else
    fit (self, used, TRUE);
}

gboolean
nf_canvas_view_is_close_up (const NfCanvasView *self)
{
  const NfRect rect = self->current.settings.rect;
  const double zoom = self->viewport.zoom;

  if (!nf_canvas_view_is_on_sheet (self))
    return TRUE;
  if (self->fitted.w > 0)
    return !self->fits_sheet && !nf_rect_equal (self->fitted, self->bounds);
  return zoom >= find_fit (self, rect, FALSE).zoom ||
         (zoom > find_fit (self, self->bounds, TRUE).zoom &&
          MAX (rect.w, rect.h) * zoom >= LEAST_CLOSE_UP);
}

static gboolean
is_visible (const NfCanvasView *self, NfRect rect)
{
  const NfRect shown = nf_viewport_to_widget (self->viewport, rect);

  return nf_rect_equal (shown,
                        nf_rect_intersect (shown, (NfRect){ 0, 0, self->room.w, self->room.h }));
}

void
nf_canvas_view_reveal (NfCanvasView *self)
{
  if (self->current.image != NULL && !is_visible (self, self->current.settings.rect))
    nf_canvas_view_fit_slice (self);
}

/* Whether the slice has followed its art out of sight. */
static gboolean
has_jumped (const NfCanvasView *self, const NfResolved *old)
{
  const NfRect rect = self->current.settings.rect;

  return self->mode != NF_MODE_RECT &&
         (rect.x != old->settings.rect.x || rect.y != old->settings.rect.y) &&
         !nf_document_is_in_gesture (self->document) && !is_visible (self, rect);
}

/* Whether a negative outset has taken its guides to the edge of a view that fitted them. */
static gboolean
has_outgrown_view (const NfCanvasView *self)
{
  const NfRect extent = get_extent (self);

  return self->mode == NF_MODE_OUTSET && self->fitted.w > 0 && !self->fits_sheet &&
         nf_rect_equal (nf_rect_intersect (self->fitted, self->current.settings.rect),
                        self->current.settings.rect) &&
         !nf_document_is_in_gesture (self->document) &&
         !is_visible (self,
                      nf_rect_inset (extent, (int) (-NF_GUIDE_OVERHANG / self->viewport.zoom)));
}

static gboolean
is_other_image (const NfResolved *old, const NfResolved *now)
{
  return old->slice->source != now->slice->source && old->image != now->image &&
         g_strcmp0 (old->slice->source->path, now->slice->source->path) != 0;
}

/* Whether sprites have taken the place of their whole image. */
static gboolean
has_been_split (const NfCanvasView *self, const NfResolved *old, guint changes)
{
  return (changes & NF_CHANGE_LIST) && nf_slice_entry_is_whole (old->slice) &&
         old->image == self->current.image && nf_canvas_view_is_on_sheet (self);
}

/* Another slice is brought into view, unless the user is working on the sheet as a whole. */
static gboolean
should_refit (const NfCanvasView *self, const NfResolved *old, NfMode old_mode, guint changes)
{
  const NfResolved *now = &self->current;
  const NfRect shown = nf_viewport_to_widget (self->viewport, now->settings.rect);

  if (old->slice == NULL || is_other_image (old, now) ||
      (old_mode == NF_MODE_RECT) != (self->mode == NF_MODE_RECT))
    return TRUE;
  if (old->slice->id == now->slice->id)
    return now->image != NULL &&
           (!nf_rect_equal (self->bounds, nf_image_bounds (now->image)) || has_jumped (self, old) ||
            has_outgrown_view (self) ||
            (old_mode != self->mode &&
             (!nf_canvas_view_is_close_up (self) || !is_visible (self, get_extent (self)))));
  if (self->is_held)
    return FALSE;
  if (old->image != now->image || has_been_split (self, old, changes) ||
      !is_visible (self, now->settings.rect))
    return TRUE;
  if (changes & NF_CHANGE_LIST ||
      nf_selection_count (nf_document_get_selection (self->document)) > 1)
    return FALSE;
  return self->mode != NF_MODE_RECT || MAX (shown.w, shown.h) < LEAST_VISIBLE_SIDE;
}

/* A sheet that has just been opened or split is shown whole, and a document at its slice. */
static gboolean
should_show_sheet (const NfCanvasView *self, const NfResolved *old, NfMode old_mode, guint changes)
{
  const NfProject *project = nf_document_get_project (self->document);
  const NfSliceEntry *slice = self->current.slice;
  const gboolean is_new_sheet = old->slice != NULL
                                  ? has_been_split (self, old, changes)
                                  : project->path == NULL && slice->source->path != NULL;
  const gboolean starts_cutting =
    self->mode == NF_MODE_RECT && (old_mode != NF_MODE_RECT || old->image != self->current.image);

  return is_new_sheet || starts_cutting;
}

gboolean
nf_canvas_view_follow (NfCanvasView *self, NfMode mode, guint changes)
{
  g_auto (NfResolved) old = self->current;
  const NfMode old_mode = self->mode;

  self->current = nf_document_resolve_current (self->document);
  self->mode = mode;
  if (self->current.slice != NULL && !self->needs_fit &&
      should_refit (self, &old, old_mode, changes))
    {
      self->needs_fit = TRUE;
      self->wants_sheet = should_show_sheet (self, &old, old_mode, changes);
    }
  if (self->current.slice == NULL || self->current.image == NULL)
    return FALSE;
  self->bounds = nf_image_bounds (self->current.image);
  if (!self->needs_fit)
    return FALSE;
  self->needs_fit = FALSE;
  (self->wants_sheet ? nf_canvas_view_fit_sheet : nf_canvas_view_fit_slice) (self);
  return TRUE;
}

void
nf_canvas_view_move (NfCanvasView *self, NfViewport viewport)
{
  self->viewport = nf_viewport_confine (viewport, self->bounds, self->room);
  self->fitted = (NfRect){ 0 };
}

void
nf_canvas_view_resize (NfCanvasView *self, NfSize room)
{
  self->room = room;
  if (self->fitted.w > 0)
    fit (self, self->fitted, self->fits_sheet);
  else if (self->current.image != NULL)
    nf_canvas_view_move (self, self->viewport);
}
