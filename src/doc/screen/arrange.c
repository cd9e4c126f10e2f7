#include "doc/screen/arrange.h"

#include <glib/gi18n.h>

#include "doc/screen/dialog.h"
#include "doc/screen/proportions.h"

#define ANY_ROOM (1 << 20)

static const char *
choose_label (const NfWidgetArt *art, guint index)
{
  static const char *const labels[] = { NC_ ("game", "Buy"), NC_ ("game", "Sell"),
                                        NC_ ("game", "Equip"), NC_ ("game", "Craft") };

  return art->widget.kind != NF_WIDGET_PANEL
           ? g_dpgettext2 (NULL, "game", labels[index % G_N_ELEMENTS (labels)])
           : NULL;
}

/* What can stretch is shown a few lines long, and the rest as it was drawn. */
static NfItem *
add_spare (NfItems *layout, guint index)
{
  const NfWidgetArt *art = layout->roles->spares->pdata[index];
  const NfWidgetPart base = nf_widget_kind_get_base (art->widget.kind);
  const NfSlice *body = nf_widget_art_get_body (art);
  const guint id = art->entry->parts[art->entry->parts[NF_PART_FILL] != 0 ? NF_PART_FILL : base];
  NfItem *item = nf_items_add_widget (layout, art, NF_DIALOG_KEYS + id, choose_label (art, index));
  NfShape shape = art->widget.vertical ? NF_SHAPE_TALL : NF_SHAPE_WIDE;

  if (item->is_fixed)
    return item;
  if (art->widget.kind == NF_WIDGET_PANEL)
    {
      const NfSize own = nf_widget_art_get_own_size (art);

      shape = nf_find_hint (art->entry->name) == NF_HINT_ICON ||
                  nf_is_round (art->images[base], body->rect)
                ? NF_SHAPE_FIXED
                : nf_find_shape (art->slices[base], body, NULL);
      item->rect = (NfRect){ 0, 0, own.w, own.h };
    }
  if (shape == NF_SHAPE_WIDE || shape == NF_SHAPE_PANEL)
    item->rect.w = MAX (item->rect.w, (shape == NF_SHAPE_WIDE ? 4 : 3) * layout->line);
  if (shape == NF_SHAPE_TALL || shape == NF_SHAPE_PANEL)
    item->rect.h = MAX (item->rect.h, (shape == NF_SHAPE_TALL ? 4 : 2) * layout->line);
  return item;
}

/* Centres the items from `first` to `end` on one another, and on x = 0. */
static void
finish_row (NfItems *layout, guint first, guint end, NfRect row)
{
  for (guint i = first; i < end; i++)
    {
      NfRect *rect = &nf_items_at (layout, i)->rect;

      rect->x -= row.w / 2;
      rect->y = row.y + (row.h - rect->h) / 2;
    }
}

/* Adds rows of spares from `index` on until `room` is full, and returns the next index. One that
 * could never fit is passed over. */
static guint
add_page (NfItems *layout, guint index, NfSize room)
{
  guint first = layout->items->len;
  NfRect row = { 0 };

  for (; index < layout->roles->spares->len; index++)
    {
      NfRect *rect = &add_spare (layout, index)->rect;
      const guint last = layout->items->len - 1;
      const gboolean could_fit = rect->w <= room.w && rect->h <= room.h;
      const gboolean wraps = row.w > 0 && row.w + layout->gap + rect->w > room.w;

      if (!could_fit || (wraps ? row.y + row.h + layout->gap : row.y) + rect->h > room.h)
        {
          g_array_set_size (layout->items, last);
          if (could_fit)
            break;
          continue;
        }
      if (wraps)
        {
          finish_row (layout, first, last, row);
          row = (NfRect){ 0, row.y + row.h + layout->gap };
          first = last;
        }
      rect->x = row.w > 0 ? row.w + layout->gap : 0;
      row.w = rect->x + rect->w;
      row.h = MAX (row.h, rect->h);
    }
  finish_row (layout, first, layout->items->len, row);
  return index;
}

/* Adds the page that has the selected spare, or else the first. Returns how good that is. */
static guint
add_spares (NfItems *layout, guint first, NfSize room)
{
  const GPtrArray *spares = layout->roles->spares;
  guint wanted = 0, next = 0;

  g_ptr_array_find ((GPtrArray *) spares, layout->roles->selected, &wanted);
  do
    {
      g_array_set_size (layout->items, first);
      next = add_page (layout, next, room);
    }
  while (next <= wanted && next < spares->len);
  return layout->items->len - first + (nf_items_find_selected (layout) != NULL ? spares->len : 0);
}

/* Puts the items from `first` on to the right of the dialog, or below it. */
static void
place_spares (NfItems *layout, guint first, NfRect dialog, gboolean is_beside)
{
  const NfRect box = nf_items_get_box (layout, first);
  const int gap = dialog.w > 0 ? 2 * layout->gap : 0;

  nf_items_move (layout, first, (is_beside ? dialog.w + gap : (dialog.w - box.w) / 2) - box.x,
                 (is_beside ? (dialog.h - box.h) / 2 : dialog.h + gap) - box.y);
}

/* Adds the selected spare if it has been left out, and returns whether it had. */
static gboolean
add_selected (NfItems *layout)
{
  guint index;

  return nf_items_find_selected (layout) == NULL &&
         g_ptr_array_find (layout->roles->spares, layout->roles->selected, &index) &&
         add_spare (layout, index) != NULL;
}

/* How far a length must move to lie within `room`, or to be centred on it if it is longer. */
static int
bring_within (int start, int length, int room)
{
  return (length > room ? (room - length) / 2 : CLAMP (start, 0, room - length)) - start;
}

gboolean
nf_items_arrange (NfItems *layout, NfSize room)
{
  const int gap = layout->gap;
  const NfSize inner = { room.w - 2 * gap, room.h - gap };
  gboolean is_whole, is_beside;
  NfSize beside, below;
  NfRect box;
  NfItem *selected;
  guint first, score;

  g_array_set_size (layout->items, 0);
  is_whole = nf_items_add_dialog (layout, inner);
  first = layout->items->len;
  box = nf_items_get_box (layout, 0);
  beside = (NfSize){ MIN (inner.w - box.w - 3 * gap, first > 0 ? box.w * 3 / 2 : inner.w),
                     MIN (inner.h, first > 0 ? box.h * 3 / 2 : inner.h) };
  below =
    (NfSize){ MIN (inner.w - gap, first > 0 ? box.w * 2 : inner.w), inner.h - box.h - 3 * gap };
  score = add_spares (layout, first, beside);
  is_beside = score + (room.w > room.h) > add_spares (layout, first, below);
  if (is_beside)
    add_spares (layout, first, beside);
  is_whole &= layout->items->len > first || layout->roles->spares->len == 0;
  place_spares (layout, first, box, is_beside);

  box = nf_items_get_box (layout, 0);
  nf_items_move (layout, 0, (room.w - box.w) / 2 - box.x, (room.h - box.h) / 2 - box.y);
  /* With no room of its own, it lies over the corner. */
  is_whole &= !add_selected (layout);
  selected = nf_items_find_selected (layout);
  if (selected != NULL)
    nf_items_move (layout, 0, bring_within (selected->rect.x, selected->rect.w, room.w),
                   bring_within (selected->rect.y, selected->rect.h, room.h));
  return is_whole;
}

NfSize
nf_items_arrange_compact (NfItems *layout)
{
  NfRect box;

  g_array_set_size (layout->items, 0);
  nf_items_add_dialog (layout, (NfSize){ ANY_ROOM, ANY_ROOM });
  box = nf_items_get_box (layout, 0);
  if (add_selected (layout))
    place_spares (layout, layout->items->len - 1, box, FALSE);
  box = nf_items_get_box (layout, 0);
  nf_items_move (layout, 0, -box.x, -box.y);
  return (NfSize){ box.w, box.h };
}
