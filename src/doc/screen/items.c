#include "doc/screen/items.h"

#include <glib/gi18n.h>
#include <math.h>

#include "doc/screen/proportions.h"

#define FAINT_ALPHA 96

const NfSlice *
nf_widget_art_get_body (const NfWidgetArt *art)
{
  const NfSlice *track = art->widget.parts[NF_PART_TRACK];

  return track != NULL ? track : art->widget.parts[nf_widget_kind_get_base (art->widget.kind)];
}

NfSize
nf_widget_art_get_own_size (const NfWidgetArt *art)
{
  const NfSlice *body = nf_widget_art_get_body (art);

  return (NfSize){ MAX (body->rect.w - body->outset.left - body->outset.right, 1),
                   MAX (body->rect.h - body->outset.top - body->outset.bottom, 1) };
}

gboolean
nf_item_has_faint_track (const NfItem *item)
{
  const NfSlice *track = item->art != NULL ? item->art->widget.parts[NF_PART_TRACK] : NULL;

  if (track == NULL)
    return FALSE;
  for (int y = track->rect.y; y < track->rect.y + track->rect.h; y++)
    for (int x = track->rect.x; x < track->rect.x + track->rect.w; x++)
      if (nf_image_at (item->art->images[NF_PART_TRACK], x, y)->a > FAINT_ALPHA)
        return FALSE;
  return TRUE;
}

/* By the art that most surely holds one line of text. */
static int
choose_font_size (const NfRoles *roles)
{
  static const NfRole order[] = { NF_ROLE_BUTTON, NF_ROLE_FIELD, NF_ROLE_TAB, NF_ROLE_FRAME };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (roles->dialog[order[i]] != NULL)
      return nf_suggest_font_size (nf_widget_art_get_body (roles->dialog[order[i]]),
                                   order[i] == NF_ROLE_FRAME ? NF_SHAPE_PANEL : NF_SHAPE_WIDE);
  return 1;
}

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((NfItem *) item)->text, nf_image_unref);
}

static NfImage *
render (const NfItems *self, const char *text, int width)
{
  return self->lettering.render (self->lettering.data, text, self->font_size, width);
}

void
nf_items_init (NfItems *self, const NfRoles *roles, NfLettering lettering)
{
  g_autoptr (NfImage) sample = NULL;

  *self = (NfItems){ roles, lettering, choose_font_size (roles),
                     .items = g_array_new (FALSE, FALSE, sizeof (NfItem)) };
  g_array_set_clear_func (self->items, clear_item);
  sample = render (self, "x", 0);
  self->line = sample->height;
  self->gap = MAX (self->line / 3, 2);
}

void
nf_items_clear (NfItems *self)
{
  g_clear_pointer (&self->items, g_array_unref);
}

static NfItem *
add (NfItems *self, NfItem item)
{
  g_array_append_val (self->items, item);
  return nf_items_at (self, self->items->len - 1);
}

/* The least size that holds `text`, which may be NULL. */
static NfSize
measure (const NfItems *self, const NfWidgetArt *art, const NfImage *text)
{
  const gboolean is_tight =
    nf_widget_art_get_body (art)->has_padding || art->widget.kind == NF_WIDGET_CHECKBOX;
  const NfSize content = text != NULL
                           ? (NfSize){ text->width + (is_tight ? 0 : 2 * self->gap), text->height }
                           : (NfSize){ 0 };

  return nf_widget_min_size (&art->widget, content, 1);
}

/* Art that is smaller than a line of text was drawn to be stretched, unless it is an icon. */
static gboolean
is_fixed_button (const NfItems *self, const NfWidgetArt *art)
{
  const NfSliceEntry *slice = art->slices[NF_PART_NORMAL];
  const NfSlice *body = nf_widget_art_get_body (art);

  if (art->widget.kind != NF_WIDGET_BUTTON)
    return FALSE;
  return slice->plain ||
         (body->rect.h > self->line && (nf_find_shape (slice, body, NULL) == NF_SHAPE_FIXED ||
                                        nf_is_round (art->images[NF_PART_NORMAL], body->rect)));
}

NfItem *
nf_items_add_widget (NfItems *self, const NfWidgetArt *art, guint key, const char *label)
{
  const gboolean shows_label = label != NULL && art->widget.parts[NF_PART_TRACK] == NULL;
  const gboolean is_fixed = is_fixed_button (self, art);
  const NfSize own = nf_widget_art_get_own_size (art);
  NfImage *text = shows_label ? render (self, label, 0) : NULL;
  NfSize size = measure (self, art, text);

  if (is_fixed && (size.w > own.w || size.h > own.h))
    g_clear_pointer (&text, nf_image_unref);
  /* What stretches is as thick as it was drawn, unless that dwarfs the text. */
  if (is_fixed)
    size = own;
  else if (art->widget.vertical)
    size.w = MAX (size.w, MIN (own.w, 3 * self->line));
  else
    size.h = MAX (size.h, MIN (own.h, 3 * self->line));
  return add (self,
              (NfItem){ art, { 0, 0, size.w, size.h }, key, label, text, .is_fixed = is_fixed });
}

NfItem *
nf_items_add_text (NfItems *self, const char *text, int width, NfColor color)
{
  NfImage *image = render (self, text, width);

  return add (self, (NfItem){ NULL, nf_image_bounds (image), 0, text, image, color });
}

NfImage *
nf_items_get_text (const NfItems *self, const NfItem *item, float value)
{
  const NfWidget *widget = &item->art->widget;
  g_autofree char *percent = NULL;

  if (widget->kind != NF_WIDGET_BAR || widget->vertical || item->rect.h <= self->line)
    return item->text != NULL ? nf_image_ref (item->text) : NULL;
  percent = g_strdup_printf (_ ("%d%%"), (int) roundf (100 * value));
  return render (self, percent, 0);
}

void
nf_items_move (NfItems *self, guint first, int dx, int dy)
{
  for (guint i = first; i < self->items->len; i++)
    {
      nf_items_at (self, i)->rect.x += dx;
      nf_items_at (self, i)->rect.y += dy;
    }
}

NfRect
nf_items_get_box (const NfItems *self, guint first)
{
  NfRect box = { 0 };

  for (guint i = first; i < self->items->len; i++)
    {
      const NfItem *item = nf_items_at (self, i);

      box = nf_rect_union (box, item->rect);
      if (item->art != NULL)
        box =
          nf_rect_union (box, nf_outer_rect (nf_widget_art_get_body (item->art), item->rect, 1));
    }
  return box;
}

NfItem *
nf_items_find_selected (const NfItems *self)
{
  for (guint i = 0; self->roles->selected != NULL && i < self->items->len; i++)
    if (nf_items_at (self, i)->art == self->roles->selected)
      return nf_items_at (self, i);
  return NULL;
}
