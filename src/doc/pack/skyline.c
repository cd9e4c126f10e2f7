#include "doc/pack/skyline.h"

#define GONE ((NfSize){ G_MAXINT, G_MAXINT })

/* A binary tree in an array: node n has the children 2n and 2n + 1, and the boxes are the leaves.
 * Each node holds the least width and height below it, so a search skips what cannot fit. */
struct NfPile
{
  const GArray *boxes;
  guint first_leaf;
  NfSize *least;
};

/* A level stretch of the line between the filled part of the page and the rest. */
typedef struct
{
  int x, y, w;
} Ledge;

static void
update_node (NfPile *self, guint node)
{
  const NfSize *children = &self->least[2 * node];

  self->least[node] =
    (NfSize){ MIN (children[0].w, children[1].w), MIN (children[0].h, children[1].h) };
}

NfPile *
nf_pile_new (const GArray *boxes)
{
  const guint leaves = 1u << g_bit_storage (boxes->len);
  NfPile *self = g_new (NfPile, 1);

  *self = (NfPile){ boxes, leaves, g_new0 (NfSize, 2 * leaves) };
  for (guint i = 0; i < leaves; i++)
    {
      const NfRect *rect = i < boxes->len ? &g_array_index (boxes, NfBox, i).rect : NULL;

      self->least[leaves + i] = rect != NULL ? (NfSize){ rect->w, rect->h } : GONE;
    }
  for (guint node = leaves - 1; node > 0; node--)
    update_node (self, node);
  return self;
}

void
nf_pile_free (NfPile *self)
{
  g_free (self->least);
  g_free (self);
}

/* Removes the first box below `node` that fits in `room`. */
static const NfBox *
take (NfPile *self, guint node, NfSize room)
{
  const NfBox *box;

  if (self->least[node].w > room.w || self->least[node].h > room.h)
    return NULL;
  if (node >= self->first_leaf)
    {
      self->least[node] = GONE;
      return &g_array_index (self->boxes, NfBox, node - self->first_leaf);
    }
  box = take (self, 2 * node, room);
  if (box == NULL)
    box = take (self, 2 * node + 1, room);
  update_node (self, node);
  return box;
}

static Ledge *
get_ledge (const GArray *ledges, guint index)
{
  return &g_array_index (ledges, Ledge, index);
}

static guint
find_highest (const GArray *ledges)
{
  guint highest = 0;

  for (guint i = 1; i < ledges->len; i++)
    if (get_ledge (ledges, i)->y < get_ledge (ledges, highest)->y)
      highest = i;
  return highest;
}

static void
join_next_if_level (GArray *ledges, guint index)
{
  if (index + 1 < ledges->len && get_ledge (ledges, index)->y == get_ledge (ledges, index + 1)->y)
    {
      get_ledge (ledges, index)->w += get_ledge (ledges, index + 1)->w;
      g_array_remove_index (ledges, index + 1);
    }
}

/* Moves the first `width` pixels of a ledge down to `y`. */
static void
lower (GArray *ledges, guint index, int width, int y)
{
  const Ledge old = *get_ledge (ledges, index);

  *get_ledge (ledges, index) = (Ledge){ old.x, y, width };
  if (width < old.w)
    g_array_insert_vals (ledges, index + 1, &(Ledge){ old.x + width, old.y, old.w - width }, 1);
  join_next_if_level (ledges, index);
  if (index > 0)
    join_next_if_level (ledges, index - 1);
}

/* Gives up a gap that no box fits, by lowering it to the level of its nearer neighbour. */
static void
close_gap (GArray *ledges, guint index)
{
  const int before = index > 0 ? get_ledge (ledges, index - 1)->y : G_MAXINT;
  const int after = index + 1 < ledges->len ? get_ledge (ledges, index + 1)->y : G_MAXINT;

  lower (ledges, index, get_ledge (ledges, index)->w, MIN (before, after));
}

GArray *
nf_pile_fill (NfPile *self, NfSize page)
{
  g_autoptr (GArray) ledges = g_array_new (FALSE, FALSE, sizeof (Ledge));
  GArray *placed = g_array_new (FALSE, FALSE, sizeof (NfBox));

  g_array_append_vals (ledges, &(Ledge){ 0, 0, page.w }, 1);
  for (;;)
    {
      const guint index = find_highest (ledges);
      const Ledge gap = *get_ledge (ledges, index);
      const NfBox *box = take (self, 1, (NfSize){ gap.w, page.h - gap.y });

      if (box != NULL)
        {
          const NfBox moved = { { gap.x, gap.y, box->rect.w, box->rect.h }, box->id };

          g_array_append_val (placed, moved);
          lower (ledges, index, box->rect.w, gap.y + box->rect.h);
        }
      else if (ledges->len > 1)
        close_gap (ledges, index);
      else
        return placed;
    }
}
