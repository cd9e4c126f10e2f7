/* A sprite has moved if its rectangle holds something else, and the sheet has as many copies of its
 * pixels as it had. Repainting leaves one copy fewer, however many duplicates there are. */

#include "doc/detect/moves.h"

#include "doc/base/error.h"
#include "doc/base/parallel.h"
#include "doc/base/rect.h"
#include "doc/detect/pixel-hash.h"

/* The fewest sprites that must agree on a shift before it is trusted for others. */
#define MIN_VOTES 2

typedef struct
{
  NfPattern pattern;
  gboolean is_disturbed; /* a slice with these pixels has lost them */
} Look;

typedef struct
{
  guint index; /* of its slice */
  NfRect rect;
  NfFingerprint print;
  gboolean has_print;
  gboolean is_intact; /* its rectangle still has those pixels */
  Look *look;
} Sprite;

typedef struct
{
  NfImageSource *source;
  NfImage *image;
  GArray *sprites;
} Sheet;

#define FOR_EACH_SPRITE(sprite, sheet)                     \
  for (Sprite *sprite = (Sprite *) (sheet)->sprites->data; \
       sprite < (Sprite *) (sheet)->sprites->data + (sheet)->sprites->len; sprite++)

static void
free_look (gpointer look)
{
  g_array_unref (((Look *) look)->pattern.found);
  g_free (look);
}

/* Gives each sprite with a fingerprint its look, and finds them all. Returns the looks. */
static GPtrArray *
search (const Sheet *sheet)
{
  g_autoptr (GPtrArray) looks = g_ptr_array_new_with_free_func (free_look);
  g_autoptr (GHashTable) distinct = g_hash_table_new (nf_pattern_hash, nf_pattern_equal);

  FOR_EACH_SPRITE (sprite, sheet)
    {
      Look look = { { sprite->print, { sprite->rect.w, sprite->rect.h } } };

      if (!sprite->has_print)
        continue;
      sprite->look = g_hash_table_lookup (distinct, &look);
      if (sprite->look == NULL)
        {
          look.pattern.found = g_array_new (FALSE, FALSE, sizeof (NfRect));
          sprite->look = g_memdup2 (&look, sizeof look);
          g_ptr_array_add (looks, sprite->look);
          g_hash_table_add (distinct, sprite->look);
        }
      sprite->look->is_disturbed |= !sprite->is_intact;
    }
  if (!nf_find_patterns (sheet->image, looks))
    for (guint i = 0; i < looks->len; i++)
      g_array_set_size (((Look *) looks->pdata[i])->pattern.found, 0);
  return g_steal_pointer (&looks);
}

static gboolean
is_at (const Sheet *sheet, const Sprite *sprite, NfRect rect)
{
  return nf_image_contains (sheet->image, rect) &&
         nf_hash_pixels (sheet->image, rect) == sprite->print.hash;
}

static void
move_to (Sprite *sprite, NfRect rect)
{
  sprite->print.whereabouts =
    nf_rect_equal (rect, sprite->rect) ? NF_PIXELS_IN_PLACE : NF_PIXELS_MOVED;
  sprite->print.x = rect.x;
  sprite->print.y = rect.y;
}

/* Duplicates keep their order, so one may move although another has taken its place. */
static gboolean
place_by_rank (Sprite *sprite)
{
  const GArray *found = sprite->look->pattern.found;

  if (!sprite->look->is_disturbed || found->len != (guint) sprite->print.copies ||
      sprite->print.rank >= sprite->print.copies)
    return FALSE;
  move_to (sprite, g_array_index (found, NfRect, sprite->print.rank));
  return TRUE;
}

/* How far most of the moved sprites have gone, in `x` and `y`, if enough of them agree. */
static NfRect
find_common_shift (const Sheet *sheet)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  guint most = MIN_VOTES - 1;
  NfRect common = { 0 };

  FOR_EACH_SPRITE (sprite, sheet)
    if (sprite->print.whereabouts == NF_PIXELS_MOVED)
      {
        const NfRect shift = { sprite->print.x - sprite->rect.x, sprite->print.y - sprite->rect.y };
        gpointer key = GINT_TO_POINTER (shift.x * 2 * NF_MAX_SIDE + shift.y);
        const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (votes, key)) + 1;

        g_hash_table_insert (votes, key, GUINT_TO_POINTER (count));
        common = count > most ? shift : common;
        most = MAX (most, count);
      }
  return common;
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const NfRect *a = first;
  const NfRect *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* For a sprite whose duplicates have become more or fewer, or that is too plain to be searched for.
 */
static gboolean
place_by_pixels (const Sheet *sheet, Sprite *sprite, NfRect shifted)
{
  const GArray *found = sprite->look->pattern.found;

  if (is_at (sheet, sprite, shifted))
    move_to (sprite, shifted);
  else if (found->len > (guint) sprite->print.copies && sprite->print.copies > 0)
    move_to (sprite,
             g_array_index (found, NfRect, MIN ((guint) sprite->print.rank, found->len - 1)));
  return sprite->print.whereabouts == NF_PIXELS_MOVED;
}

typedef enum
{
  CLAIM_STAYED = 1 << 0,
  CLAIM_SHIFTED = 1 << 1, /* by a sprite that went as most did */
  CLAIM_STRAYED = 1 << 2,
  CLAIM_ARRIVED = CLAIM_SHIFTED | CLAIM_STRAYED,
} Claim;

/* Adds `claim`, which may be 0, to each pixel of `rect`, and returns all that they had. */
static Claim
stake (const Sheet *sheet, guint8 *claims, NfRect rect, Claim claim)
{
  const NfRect inside = nf_rect_intersect (rect, nf_image_bounds (sheet->image));
  Claim found = 0;

  for (int y = inside.y; y < inside.y + inside.h; y++)
    for (guint8 *pixel = claims + (gsize) y * sheet->image->width + inside.x,
                *end = pixel + inside.w;
         pixel < end; pixel++)
      {
        found |= *pixel;
        *pixel |= claim;
      }
  return found;
}

static NfRect
shift_rect (NfRect rect, NfRect shift)
{
  return (NfRect){ rect.x + shift.x, rect.y + shift.y, rect.w, rect.h };
}

/* How many sides of `rect` miss a sprite's edge: they hold nothing, or art goes on past them. */
static int
count_misfits (const NfImage *image, NfRect r)
{
  const NfRect sides[] = { { r.x, r.y, 1, r.h },
                           { r.x, r.y, r.w, 1 },
                           { r.x + r.w - 1, r.y, 1, r.h },
                           { r.x, r.y + r.h - 1, r.w, 1 } };
  static const NfRect outward[] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    count += nf_image_is_clear (image, sides[i]) ||
             !nf_image_is_clear (image, shift_rect (sides[i], outward[i]));
  return count;
}

/* A sprite whose pixels are nowhere has been repainted. It has also left if its rectangle is empty,
 * another has moved in, none has stayed, or the art fits better where the others went. It then went
 * with them, if there is unclaimed art there. */
static void
place_repainted (const Sheet *sheet, const GPtrArray *sprites, NfRect shift)
{
  g_autofree guint8 *claims = g_new0 (guint8, (gsize) sheet->image->width * sheet->image->height);
  gboolean has_stayed = FALSE;

  FOR_EACH_SPRITE (sprite, sheet)
    if (sprite->print.whereabouts == NF_PIXELS_MOVED)
      stake (
        sheet, claims, (NfRect){ sprite->print.x, sprite->print.y, sprite->rect.w, sprite->rect.h },
        sprite->print.x - sprite->rect.x == shift.x && sprite->print.y - sprite->rect.y == shift.y
          ? CLAIM_SHIFTED
          : CLAIM_STRAYED);
    else if (sprite->is_intact)
      {
        stake (sheet, claims, sprite->rect, CLAIM_STAYED);
        has_stayed = TRUE;
      }
  for (guint i = 0; i < sprites->len; i++)
    {
      Sprite *sprite = sprites->pdata[i];
      const NfRect shifted = shift_rect (sprite->rect, shift);
      const gboolean has_left = nf_image_is_clear (sheet->image, sprite->rect) ||
                                (stake (sheet, claims, sprite->rect, 0) & CLAIM_ARRIVED);
      const gboolean may_go =
        nf_image_contains (sheet->image, shifted) && !nf_image_is_clear (sheet->image, shifted);

      if (may_go && (shift.x != 0 || shift.y != 0) &&
          (stake (sheet, claims, shifted, 0) & ~CLAIM_SHIFTED) == 0 &&
          (has_left || !has_stayed ||
           count_misfits (sheet->image, shifted) < count_misfits (sheet->image, sprite->rect)))
        move_to (sprite, shifted);
      else if (has_left)
        sprite->print.whereabouts = NF_PIXELS_LOST;
    }
}

static void
find_whereabouts (const Sheet *sheet)
{
  G_GNUC_UNUSED g_autoptr (GPtrArray) looks = NULL;
  g_autoptr (GPtrArray) unplaced = g_ptr_array_new ();
  gboolean is_disturbed = FALSE;
  NfRect shift;

  FOR_EACH_SPRITE (sprite, sheet)
    {
      sprite->is_intact = sprite->has_print && is_at (sheet, sprite, sprite->rect);
      sprite->print.whereabouts = NF_PIXELS_IN_PLACE;
      is_disturbed |= sprite->has_print && !sprite->is_intact;
    }
  if (!is_disturbed)
    return;
  looks = search (sheet);
  FOR_EACH_SPRITE (sprite, sheet)
    if (sprite->has_print && !place_by_rank (sprite) && !sprite->is_intact)
      g_ptr_array_add (unplaced, sprite);
  shift = find_common_shift (sheet);
  for (guint i = unplaced->len; i > 0; i--)
    {
      Sprite *sprite = unplaced->pdata[i - 1];

      if (place_by_pixels (sheet, sprite, shift_rect (sprite->rect, shift)) ||
          sprite->print.hash == NF_UNKNOWN_PIXELS)
        g_ptr_array_remove_index_fast (unplaced, i - 1);
    }
  place_repainted (sheet, unplaced, shift);
}

/* Duplicates come and go with any repainting, so all that are in place are counted again. */
static void
count_copies (const Sheet *sheet)
{
  G_GNUC_UNUSED g_autoptr (GPtrArray) looks = search (sheet);

  FOR_EACH_SPRITE (sprite, sheet)
    if (sprite->has_print && sprite->print.whereabouts == NF_PIXELS_IN_PLACE)
      {
        GArray *found = sprite->look->pattern.found;
        guint rank = 0;

        g_array_binary_search (found, &sprite->rect, compare_places, &rank);
        sprite->print.rank = (int) rank;
        sprite->print.copies = (int) found->len;
      }
}

static void
take_fingerprints (const Sheet *sheet)
{
  gboolean has_taken = FALSE;

  FOR_EACH_SPRITE (sprite, sheet)
    if (!sprite->is_intact && sprite->print.whereabouts == NF_PIXELS_IN_PLACE &&
        nf_image_contains (sheet->image, sprite->rect))
      {
        nf_fingerprint_take (&sprite->print, sheet->image, sprite->rect);
        sprite->print.place = nf_fingerprint_place (sheet->source, sprite->rect);
        sprite->has_print = sprite->print.hash != 0;
        has_taken |= sprite->has_print;
      }
  if (has_taken)
    count_copies (sheet);
}

typedef struct
{
  const GPtrArray *sheets;
  NfImageCache *cache;
  NfScan scan;
} Job;

static gboolean
scan_sheet (guint index, gpointer data, GError **error)
{
  const Job *job = data;
  Sheet *sheet = job->sheets->pdata[index];

  sheet->image = nf_image_cache_load (job->cache, sheet->source, NULL);
  if (sheet->image != NULL)
    find_whereabouts (sheet);
  if (sheet->image != NULL && job->scan > NF_SCAN_LOOK)
    take_fingerprints (sheet);
  return TRUE;
}

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  g_clear_pointer (&sheet->image, nf_image_unref);
  g_array_unref (sheet->sprites);
  g_free (sheet);
}

static GPtrArray *
list_sheets (const GPtrArray *slices, NfScan scan)
{
  g_autoptr (GHashTable) by_source = nf_image_source_table_new (NULL);
  GPtrArray *sheets = g_ptr_array_new_with_free_func (free_sheet);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const Sprite sprite = { i, slice->settings.rect, slice->fingerprint,
                              nf_slice_entry_has_fingerprint (slice) };
      Sheet *sheet;

      if (!sprite.has_print && (scan < NF_SCAN_RECORD || !nf_slice_entry_is_on_plain_sheet (slice)))
        continue;
      sheet = g_hash_table_lookup (by_source, slice->source);
      if (sheet == NULL)
        {
          sheet = g_new (Sheet, 1);
          *sheet = (Sheet){ slice->source, NULL, g_array_new (FALSE, FALSE, sizeof (Sprite)) };
          g_ptr_array_add (sheets, sheet);
          g_hash_table_insert (by_source, nf_image_source_ref (slice->source), sheet);
        }
      g_array_append_val (sheet->sprites, sprite);
    }
  return sheets;
}

GPtrArray *
nf_scan_sheets (const GPtrArray *slices, NfImageCache *cache, NfScan scan)
{
  g_autoptr (GPtrArray) sheets = list_sheets (slices, scan);
  GPtrArray *scanned = nf_slices_copy (slices);

  nf_parallel_for (sheets->len, scan_sheet, &(Job){ sheets, cache, scan }, NULL);
  for (guint i = 0; i < sheets->len; i++)
    FOR_EACH_SPRITE (sprite, (const Sheet *) sheets->pdata[i])
      if (!nf_fingerprint_equal (
            &sprite->print, &((const NfSliceEntry *) slices->pdata[sprite->index])->fingerprint))
        nf_slices_unshare (scanned, sprite->index)->fingerprint = sprite->print;
  return scanned;
}
