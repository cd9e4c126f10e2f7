#include "doc/pack/arrange.h"

#include <math.h>

#include "doc/base/rect.h"

/* A few boxes pack well only at a lucky width, and many pack well at any. So the widths that are
 * tried for each page are this budget over the number of boxes, within these bounds. */
#define SEARCH_BUDGET 16000
#define FEWEST_WIDTHS 4
#define MOST_WIDTHS 256

typedef struct
{
  int limit;
  gboolean power_of_two;
  int widths;
} Rules;

static NfBox *
get_box (const GArray *boxes, guint index)
{
  return &g_array_index (boxes, NfBox, index);
}

/* The largest power of two that is at most `number`. */
static int
floor_power_of_two (int number)
{
  return 1 << (g_bit_storage (number) - 1);
}

int
nf_arrange_limit (const NfPackOptions *options)
{
  return options->power_of_two ? floor_power_of_two (options->max_size) : options->max_size;
}

static int
round_side (const Rules *rules, int side)
{
  return rules->power_of_two ? floor_power_of_two (2 * side - 1) : side;
}

static int
compare_tallest_first (gconstpointer first, gconstpointer second)
{
  const NfBox *a = first;
  const NfBox *b = second;

  if (a->rect.h != b->rect.h)
    return b->rect.h - a->rect.h;
  return a->rect.w != b->rect.w ? b->rect.w - a->rect.w : (int) a->id - (int) b->id;
}

static GArray *
copy_sorted (const GArray *boxes)
{
  GArray *copy = g_array_copy ((GArray *) boxes);

  g_array_sort (copy, compare_tallest_first);
  return copy;
}

static void
clear_layout (gpointer data)
{
  g_array_unref (((NfPageLayout *) data)->boxes);
}

/* Fills a page from `pile`, and cuts off what stays empty. */
static NfPageLayout
lay_out (const Rules *rules, NfPile *pile, int width)
{
  GArray *boxes = nf_pile_fill (pile, (NfSize){ width, rules->limit });
  NfRect used = { 0, 0, 1, 1 };

  for (guint i = 0; i < boxes->len; i++)
    used = nf_rect_union (used, get_box (boxes, i)->rect);
  return (NfPageLayout){ { round_side (rules, used.w), round_side (rules, used.h) }, boxes };
}

static gboolean
is_smaller (NfSize a, NfSize b)
{
  return a.w * a.h != b.w * b.h ? a.w * a.h < b.w * b.h : a.w + a.h < b.w + b.h;
}

static void
try_width (const Rules *rules, const GArray *sorted, int width, NfPageLayout *best)
{
  g_autoptr (NfPile) pile = nf_pile_new (sorted);
  NfPageLayout layout = lay_out (rules, pile, width);

  if (layout.boxes->len == sorted->len && is_smaller (layout.size, best->size))
    {
      clear_layout (best);
      *best = layout;
    }
  else
    clear_layout (&layout);
}

/* Widths that could hold the boxes, without making a long ribbon of the page. */
static NfBand
choose_widths (const Rules *rules, const GArray *boxes)
{
  int area = 0, least = 1;

  for (guint i = 0; i < boxes->len; i++)
    {
      area += get_box (boxes, i)->rect.w * get_box (boxes, i)->rect.h;
      least = MAX (least, get_box (boxes, i)->rect.w);
    }
  least = MAX (least, MAX (area / rules->limit, (int) sqrt (area) * 3 / 4));
  return (NfBand){ least, MIN (2 * least, rules->limit) };
}

static void
try_widths (const Rules *rules, NfPageLayout *best)
{
  g_autoptr (GArray) sorted = copy_sorted (best->boxes);
  const NfBand range = choose_widths (rules, sorted);

  for (int i = 0, tried = 0; i <= rules->widths; i++)
    {
      const int width =
        round_side (rules, range.from + (range.to - range.from) * i / rules->widths);

      if (width != tried)
        try_width (rules, sorted, width, best);
      tried = width;
    }
}

static void
transpose (NfPageLayout *layout)
{
  layout->size = (NfSize){ layout->size.h, layout->size.w };
  for (guint i = 0; i < layout->boxes->len; i++)
    {
      NfRect *rect = &get_box (layout->boxes, i)->rect;

      *rect = (NfRect){ rect->y, rect->x, rect->h, rect->w };
    }
}

/* Looks for a smaller page that holds the same boxes: in rows, and then in columns. */
static void
tighten (const Rules *rules, NfPageLayout *layout)
{
  for (int turn = 0; turn < 2; turn++)
    {
      try_widths (rules, layout);
      transpose (layout);
    }
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) ((const NfBox *) a)->id - (int) ((const NfBox *) b)->id;
}

static int
compare_first_ids (gconstpointer a, gconstpointer b)
{
  return compare_ids (((const NfPageLayout *) a)->boxes->data,
                      ((const NfPageLayout *) b)->boxes->data);
}

GArray *
nf_arrange (const GArray *boxes,
            const NfPackOptions *options,
            GCancellable *cancellable,
            GError **error)
{
  const Rules rules = { nf_arrange_limit (options), options->power_of_two,
                        CLAMP (SEARCH_BUDGET / boxes->len, FEWEST_WIDTHS, MOST_WIDTHS) };
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (NfPageLayout));
  g_autoptr (GArray) sorted = copy_sorted (boxes);
  g_autoptr (NfPile) pile = nf_pile_new (sorted);

  g_array_set_clear_func (layouts, clear_layout);
  for (guint placed = 0; placed < boxes->len;)
    {
      NfPageLayout layout;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      layout = lay_out (&rules, pile, rules.limit);
      tighten (&rules, &layout);
      g_array_sort (layout.boxes, compare_ids);
      g_array_append_val (layouts, layout);
      placed += layout.boxes->len;
    }
  g_array_sort (layouts, compare_first_ids);
  return g_steal_pointer (&layouts);
}
