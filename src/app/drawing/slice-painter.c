#include "app/drawing/slice-painter.h"

#include <math.h>

#include "app/drawing/paint.h"
#include "doc/base/error.h"
#include "doc/model/widget-art.h"

static const NfViewOptions *
get_options (const NfSlicePainter *self)
{
  return nf_workspace_get_options (self->workspace);
}

static NfSlice
get_slice (const NfSlicePainter *self)
{
  const NfFormat *engine = nf_view_options_get_engine (get_options (self));

  return engine != NULL ? nf_previewed_slice (engine, &self->resolved->settings)
                        : self->resolved->settings;
}

NfPicture *
nf_slice_painter_take_picture (const NfSlicePainter *self)
{
  const NfSlice slice = get_slice (self);
  NfPicture *picture = nf_picture_new (self->size);

  nf_picture_add_slice (picture, nf_view_options_get_engine (get_options (self)),
                        self->resolved->image, &slice, (NfRect){ 0, 0, self->size.w, self->size.h },
                        nf_draw_options_for_view (get_options (self), self->scale));
  return picture;
}

static NfRect
find_content (const NfSlicePainter *self)
{
  const NfSlice slice = get_slice (self), art = nf_slice_get_art (&slice);

  return nf_content_rect (&art, (NfRect){ 0, 0, self->size.w, self->size.h }, self->scale);
}

static const NfProject *
get_project (const NfSlicePainter *self)
{
  return nf_document_get_project (nf_workspace_get_document (self->workspace));
}

/* Wrapped to the content. */
static NfImage *
render_text (const NfSlicePainter *self, const char *text)
{
  const NfResolved *resolved = self->resolved;
  const NfLettering lettering =
    nf_typesetter_get_lettering (nf_workspace_get_typesetter (self->workspace));
  const NfShape shape =
    nf_find_shape (resolved->slice, &resolved->settings,
                   nf_find_owner (get_project (self)->state, resolved->slice->id));

  return lettering.render (lettering.data, text, nf_suggest_font_size (&resolved->settings, shape),
                           MAX ((int) ((float) find_content (self).w / self->scale), 1));
}

NfSize
nf_slice_painter_fit_text (const NfSlicePainter *self)
{
  const NfSlicePainter roomy = {
    self->workspace, self->resolved, { 1 << 24, 1 << 24 }, self->scale
  };
  const NfRect content = find_content (&roomy);
  const NfSize least = nf_slice_min_art_size (&self->resolved->settings, self->scale);
  g_autoptr (NfImage) text = render_text (self, get_options (self)->text);
  const int w = (int) ceilf ((float) text->width * self->scale) + roomy.size.w - content.w;
  const int h = (int) ceilf ((float) text->height * self->scale) + roomy.size.h - content.h;

  return (NfSize){ MIN (MAX (w, least.w), NF_MAX_SIDE), MIN (MAX (h, least.h), NF_MAX_SIDE) };
}

static NfColor
choose_text_color (const NfSlicePainter *self)
{
  const guint id = self->resolved->slice->id;
  const NfWidgetEntry *owner = nf_find_owner (get_project (self)->state, id);
  const NfColor background = nf_checkerboard_for_options (get_options (self)).colors[0];

  if (owner != NULL)
    return nf_find_text_color (get_project (self), owner, id);
  return nf_choose_text_color (self->resolved->image, &self->resolved->settings,
                               nf_color_contrasting (background));
}

/* As many whole lines as fit, and at least one. */
static void
add_text (const NfSlicePainter *self, NfPicture *picture)
{
  const NfRect content = find_content (self);
  const NfSize room = { (int) ((float) content.w / self->scale),
                        (int) ((float) content.h / self->scale) };
  g_autoptr (NfImage) text = render_text (self, get_options (self)->text);
  g_autoptr (NfImage) line = render_text (self, "x");
  const int height =
    text->height <= room.h ? text->height : MAX (room.h / line->height, 1) * line->height;
  const NfRect place = { (room.w - text->width) / 2, (room.h - height) / 2, text->width,
                         text->height };

  nf_picture_add_text (picture, text, place, (NfRect){ 0, place.y, room.w, height }, content,
                       self->scale, choose_text_color (self));
}

/* The outset, undone. */
static NfRect
find_layout_box (const NfSlicePainter *self)
{
  NfSlice inverse = get_slice (self);
  const NfInsets outset = inverse.outset;

  inverse.outset = (NfInsets){ -outset.left, -outset.top, -outset.right, -outset.bottom };
  return nf_outer_rect (&inverse, (NfRect){ 0, 0, self->size.w, self->size.h }, self->scale);
}

/* Two tones, so that it shows on art of its own colour. */
static void
paint_box (GtkSnapshot *snapshot, NfRect rect, NfMode mode)
{
  nf_paint_outline (snapshot, rect, 1, (NfColor){ 255, 255, 255, 190 });
  nf_paint_outline (snapshot, nf_rect_inset (rect, 1), 1, nf_mode_color (mode));
}

void
nf_slice_painter_paint (const NfSlicePainter *self,
                        GtkWidget *widget,
                        GtkSnapshot *snapshot,
                        NfViewport viewport)
{
  const NfViewOptions *options = get_options (self);
  const gboolean shows_box = options->mode == NF_MODE_PADDING || options->mode == NF_MODE_OUTSET;
  g_autoptr (NfPicture) picture = nf_slice_painter_take_picture (self);

  if (!self->resolved->slice->plain && (options->shows_text || shows_box))
    add_text (self, picture);
  nf_paint_picture (snapshot, widget, picture, viewport, NF_DRAG_BUDGET);
  if (shows_box && !nf_insets_equal (get_slice (self).outset, (NfInsets){ 0 }))
    paint_box (snapshot, nf_viewport_to_widget (viewport, find_layout_box (self)), NF_MODE_OUTSET);
  if (shows_box)
    paint_box (snapshot, nf_viewport_to_widget (viewport, find_content (self)), NF_MODE_PADDING);
}
