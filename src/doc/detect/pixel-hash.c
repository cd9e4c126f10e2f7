/* A rectangle's hash is a polynomial in its pixels, so a table of sums gives any in four lookups.
 * Trying every size at every place would still be too slow. Each pattern therefore has an anchor, a
 * small block that is rare in it, and is tried only where that block is. */

#include "doc/detect/pixel-hash.h"

#define ACROSS G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define DOWN G_GUINT64_CONSTANT (0xc2b2ae3d27d4eb4f)

#define BLOCK 3
#define FILTER_BITS 20

/* Budgets for the search: tries for each pixel, and places that are kept in all. */
#define MAX_TRIES 32
#define MAX_FOUND (1 << 22)

static guint64
mix (NfColor color)
{
  const guint64 value = (guint64) color.r << 24 | color.g << 16 | color.b << 8 | color.a;
  const guint64 spread = (color.a != 0 ? value : 0) * G_GUINT64_CONSTANT (0xff51afd7ed558ccd);

  return spread ^ spread >> 32;
}

guint64
nf_hash_pixels (const NfImage *image, NfRect rect)
{
  guint64 hash = 0;

  for (int y = rect.y; y < rect.y + rect.h; y++)
    {
      const NfColor *pixels = nf_image_at (image, rect.x, y);
      guint64 row = 0;

      for (int x = 0; x < rect.w; x++)
        row = row * ACROSS + mix (pixels[x]);
      hash = hash * DOWN + row;
    }
  return hash;
}

static guint64
power (guint64 base, int exponent)
{
  return exponent == 0 ? 1 : power (base * base, exponent / 2) * (exponent % 2 == 1 ? base : 1);
}

/* A size, with the powers that the table of sums needs for it. */
typedef struct
{
  NfSize size;
  guint64 across, down;
} Window;

static Window
new_window (NfSize size)
{
  return (Window){ size, power (ACROSS, size.w), power (DOWN, size.h) };
}

/* For each corner between pixels, the hash of all that is above and to the left. */
typedef struct
{
  guint64 *values; /* NULL if memory has run out */
  gsize stride;
} Sums;

static Sums
new_sums (const NfImage *image, NfRect rect)
{
  const gsize stride = (gsize) rect.w + 1;
  const Sums sums = { g_try_new0 (guint64, stride * (rect.h + 1)), stride };

  for (int y = 0; sums.values != NULL && y < rect.h; y++)
    {
      const NfColor *pixels = nf_image_at (image, rect.x, rect.y + y);
      const guint64 *above = sums.values + y * stride + 1;
      guint64 *below = sums.values + (y + 1) * stride + 1;
      guint64 row = 0;

      for (int x = 0; x < rect.w; x++)
        {
          row = row * ACROSS + mix (pixels[x]);
          below[x] = above[x] * DOWN + row;
        }
    }
  return sums;
}

static inline guint64
hash_at (const Sums *sums, const Window *window, int x, int y)
{
  const guint64 *top = sums->values + y * sums->stride + x;
  const guint64 *bottom = top + window->size.h * sums->stride;
  const int w = window->size.w;

  return bottom[w] - bottom[0] * window->across - (top[w] - top[0] * window->across) * window->down;
}

/* Never 0, which stands for no anchor. */
static inline guint32
anchor_at (const Sums *sums, const Window *block, int x, int y)
{
  return (guint32) (hash_at (sums, block, x, y) >> 32) | 1;
}

/* Blocks are counted in buckets, so one may seem commoner than it is, but never rarer. */
static void
choose_anchor (NfFingerprint *self, const Sums *sums, NfSize places)
{
  const Window block = new_window ((NfSize){ BLOCK, BLOCK });
  const guint bits = MIN (g_bit_storage ((gulong) places.w * places.h) + 1, FILTER_BITS);
  g_autofree guint *counts = g_new0 (guint, 1U << bits);
  guint least = (guint) places.w * places.h;

  for (int y = 0; y < places.h; y++)
    for (int x = 0; x < places.w; x++)
      counts[anchor_at (sums, &block, x, y) >> (32 - bits)]++;
  for (int y = 0; y < places.h && least > 1; y++)
    for (int x = 0; x < places.w; x++)
      {
        const guint32 anchor = anchor_at (sums, &block, x, y);

        /* A clear block would be found all over the sheet. */
        if (anchor != 1 && counts[anchor >> (32 - bits)] < least)
          {
            least = counts[anchor >> (32 - bits)];
            *self = (NfFingerprint){ self->hash, anchor, x, y };
          }
      }
}

void
nf_fingerprint_take (NfFingerprint *self, const NfImage *image, NfRect rect)
{
  const NfSize places = { rect.w - BLOCK + 1, rect.h - BLOCK + 1 };
  const Sums sums = places.w > 0 && places.h > 0 ? new_sums (image, rect) : (Sums){ 0 };

  *self = (NfFingerprint){ nf_hash_pixels (image, rect) };
  if (sums.values != NULL)
    choose_anchor (self, &sums, places);
  g_free (sums.values);
}

guint
nf_pattern_hash (gconstpointer pattern)
{
  return (guint) (((const NfPattern *) pattern)->print.hash >> 32);
}

gboolean
nf_pattern_equal (gconstpointer first, gconstpointer second)
{
  const NfPattern *a = first;
  const NfPattern *b = second;

  return a->print.hash == b->print.hash && a->size.w == b->size.w && a->size.h == b->size.h;
}

/* Where an anchor is found, a rectangle to hash. Sprites that look alike share one. */
typedef struct
{
  Window window;
  int x, y; /* of the anchor in it */
} Probe;

typedef struct
{
  const NfImage *image;
  Sums sums;
  guint8 *filter;       /* whether any anchor starts with these bits */
  GHashTable *probes;   /* anchor → array of Probe */
  GHashTable *patterns; /* a set */
  gint64 tries, found;  /* what is left of each budget */
} Search;

static void
add_pattern (Search *search, NfPattern *pattern)
{
  const NfFingerprint *print = &pattern->print;
  const Probe probe = { new_window (pattern->size), print->anchor_x, print->anchor_y };
  GArray *probes = g_hash_table_lookup (search->probes, GUINT_TO_POINTER (print->anchor));

  if (probes == NULL)
    {
      probes = g_array_new (FALSE, FALSE, sizeof (Probe));
      g_hash_table_insert (search->probes, GUINT_TO_POINTER (print->anchor), probes);
    }
  search->filter[print->anchor >> (32 - FILTER_BITS)] = TRUE;
  g_hash_table_add (search->patterns, pattern);
  for (const Probe *old = (const Probe *) probes->data;
       old < (const Probe *) probes->data + probes->len; old++)
    if (old->x == probe.x && old->y == probe.y && old->window.across == probe.window.across &&
        old->window.down == probe.window.down)
      return;
  g_array_append_val (probes, probe);
}

static void
try_anchor (Search *search, guint32 anchor, int x, int y)
{
  const GArray *probes = g_hash_table_lookup (search->probes, GUINT_TO_POINTER (anchor));

  for (guint i = 0; probes != NULL && i < probes->len; i++, search->tries--)
    {
      const Probe *probe = &g_array_index (probes, Probe, i);
      const NfRect rect = { x - probe->x, y - probe->y, probe->window.size.w,
                            probe->window.size.h };
      NfPattern seen = { .size = probe->window.size };
      const NfPattern *pattern;

      if (!nf_image_contains (search->image, rect))
        continue;
      seen.print.hash = hash_at (&search->sums, &probe->window, rect.x, rect.y);
      pattern = g_hash_table_lookup (search->patterns, &seen);
      /* Another pattern's probe may hit this one too, which must count once. */
      if (pattern != NULL && pattern->print.anchor_x == probe->x &&
          pattern->print.anchor_y == probe->y && search->found-- > 0)
        g_array_append_val (pattern->found, rect);
    }
}

static gboolean
scan (Search *search)
{
  const Window block = new_window ((NfSize){ BLOCK, BLOCK });

  for (int y = 0; y + BLOCK <= search->image->height; y++)
    for (int x = 0; x + BLOCK <= search->image->width; x++)
      {
        const guint32 anchor = anchor_at (&search->sums, &block, x, y);

        if (!search->filter[anchor >> (32 - FILTER_BITS)])
          continue;
        try_anchor (search, anchor, x, y);
        if (search->tries < 0 || search->found < 0)
          return FALSE;
      }
  return TRUE;
}

gboolean
nf_find_patterns (const NfImage *image, const GPtrArray *patterns)
{
  g_autofree guint8 *filter = g_new0 (guint8, 1U << FILTER_BITS);
  g_autoptr (GHashTable) probes =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) wanted = g_hash_table_new (nf_pattern_hash, nf_pattern_equal);
  Search search = { image,  new_sums (image, nf_image_bounds (image)),         filter,   probes,
                    wanted, (gint64) image->width * image->height * MAX_TRIES, MAX_FOUND };
  gboolean is_done;

  for (guint i = 0; i < patterns->len; i++)
    if (((const NfPattern *) patterns->pdata[i])->print.anchor != 0)
      add_pattern (&search, patterns->pdata[i]);
  is_done = search.sums.values != NULL && scan (&search);
  g_free (search.sums.values);
  return is_done;
}
