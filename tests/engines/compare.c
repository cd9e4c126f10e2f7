/* Measures how far an engine's picture is from ours, in source pixels. */

#include <glib/gstdio.h>

#include "doc/formats/interface/engine-layout.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/losses/size-notes.h"
#include "doc/model/fill-slots.h"
#include "engines/stage.h"

/* Where one column or row of a case falls. */
typedef struct
{
  const NfTrack *track;
  int offset;
  gboolean has_no_middle;
} Spot;

typedef struct
{
  int worst[NF_MIRROR + 1]; /* for each fill */
  gint64 pixels, ties, slips, strays;
} Tally;

static Spot
find_spot (const NfAxis *axis, int pixel, int middle)
{
  const NfTrack *track = axis->tracks;

  while (pixel >= track->target.to)
    track++;
  return (Spot){ track, pixel - track->target.from, middle == 0 };
}

static int
third_of (Spot spot)
{
  return spot.track->kind == NF_FIRST_BORDER ? 0 : spot.track->kind == NF_LAST_BORDER ? 2 : 1;
}

/* Whether the pixel's centre lies exactly between two source pixels, as all do between borders that
 * meet. */
static gboolean
is_tie (Spot spot, NfFill fill, float scale)
{
  const int source = spot.track->source.to - spot.track->source.from;
  const int drawn = spot.track->target.to - spot.track->target.from;
  const int tile = nf_scaled (source, scale);
  const int tiles = fill == NF_ROUND ? MAX ((2 * drawn + tile) / (2 * tile), 1) : 1;

  if (spot.has_no_middle && spot.track->kind == NF_SPAN)
    return TRUE;
  return (fill == NF_STRETCH || fill == NF_ROUND) &&
         (2 * spot.offset + 1) * source * tiles % (2 * drawn) == 0;
}

/* Tiles wrap around, so a span's two ends are neighbours. */
static void
tally_axis (Tally *tally, Spot spot, NfFill fill, float scale, int distance)
{
  const int source = spot.track->source.to - spot.track->source.from;

  fill = spot.track->kind == NF_SPAN ? fill : NF_STRETCH;
  if (fill != NF_STRETCH && distance > 0 && distance <= source)
    distance = MAX (MIN (distance, source - distance), 1);
  if (distance == 1 && is_tie (spot, fill, scale))
    tally->ties++;
  else if (distance > 0)
    {
      tally->slips++;
      tally->worst[fill] = MAX (tally->worst[fill], distance);
    }
}

static void
tally_pixel (Tally *tally,
             const NfSlice *slice,
             float scale,
             const Spot spots[2],
             NfColor ours,
             NfColor theirs)
{
  const NfPiece piece = 3 * third_of (spots[NF_DOWN]) + third_of (spots[NF_ACROSS]);
  int wanted[2], drawn[2];

  tally->pixels++;
  if (memcmp (&ours, &theirs, 3) == 0)
    return;
  if (!stage_locate (ours, wanted) || !stage_locate (theirs, drawn))
    {
      tally->strays++;
      return;
    }
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    tally_axis (tally, spots[direction], nf_fill_slot_get (slice, (NfFillSlot){ piece, direction }),
                scale, ABS (wanted[direction] - drawn[direction]));
}

static NfImage *
render (const Stage *stage, const StageCase *item)
{
  g_autofree char *document = g_strconcat (item->folder, ".nine.json", NULL);
  g_autofree char *name = g_strconcat ("--slice=", item->name, NULL);
  g_autofree char *size = g_strdup_printf ("%dx%d", item->place.w, item->place.h);
  g_autofree char *scale = g_strdup_printf ("%d", (int) item->scale);

  /* Replacing a file would wait for the disk. */
  g_unlink (test_path ("ours.png"));
  test_succeeds (test_cli ("render", document, name, "--size", size, "--scale", scale, "--as",
                           stage->target, "-o", "ours.png"));
  return test_read_image (test_path ("ours.png"));
}

static void
tally_case (Tally *tally, const Stage *stage, const StageCase *item, const NfImage *picture)
{
  const NfFormat *target = nf_format_find_target (stage->target, NULL);
  const NfSlice nearest = nf_nearest_slice (target, &item->slice);
  const NfRect center = nf_piece_rect (&nearest, NF_MIDDLE);
  const NfRect place = item->place;
  g_autoptr (NfImage) ours = render (stage, item);
  NfSolution solution;

  nf_engine_solve (target, &nearest, (NfSize){ place.w, place.h }, item->scale, &solution);
  for (int y = 0; y < place.h; y++)
    for (int x = 0; x < place.w; x++)
      tally_pixel (
        tally, &nearest, item->scale,
        (Spot[]){ find_spot (&solution.x, x, center.w), find_spot (&solution.y, y, center.h) },
        *nf_image_at (ours, x, y), *nf_image_at (picture, place.x + x, place.y + y));
}

static gboolean
is_within (const Tally *tally, StageBounds bounds)
{
  return tally->strays == 0 && tally->worst[NF_STRETCH] <= bounds.stretch &&
         tally->worst[NF_TILE] <= bounds.tile && tally->worst[NF_ROUND] <= bounds.round &&
         tally->worst[NF_MIRROR] == 0;
}

static void
add_tally (Tally *sum, const Tally *tally)
{
  for (NfFill fill = NF_STRETCH; fill <= NF_MIRROR; fill++)
    sum->worst[fill] = MAX (sum->worst[fill], tally->worst[fill]);
  sum->pixels += tally->pixels;
  sum->ties += tally->ties;
  sum->slips += tally->slips;
  sum->strays += tally->strays;
}

static void
say (const char *what, const Tally *tally)
{
  g_test_message (
    "%s: of %d pixels, %d tied, %d slipped (stretch by %d, tile by %d, round by %d), %d strayed",
    what, (int) tally->pixels, (int) tally->ties, (int) tally->slips, tally->worst[NF_STRETCH],
    tally->worst[NF_TILE], tally->worst[NF_ROUND], (int) tally->strays);
}

void
stage_compare (const Stage *self, const char *picture_path, StageBounds bounds)
{
  const NfFormat *target = nf_format_find_target (self->target, NULL);
  g_autoptr (NfImage) picture = test_read_image (test_path (picture_path));
  guint warned = 0, warned_rightly = 0;
  Tally sum = { 0 }, shrunk = { 0 };

  g_assert_true (nf_image_contains (picture, (NfRect){ 0, 0, STAGE_WIDTH, STAGE_HEIGHT }));
  for (guint i = 0; i < self->cases->len; i++)
    {
      const StageCase *item = &g_array_index (self->cases, StageCase, i);
      const NfSize size = { item->place.w, item->place.h };
      g_autofree char *warning = nf_describe_size (target, &item->slice, size, item->scale);
      g_autofree char *what = g_strdup_printf ("%s at %dx%d", item->name, size.w, size.h);
      Tally tally = { 0 };

      tally_case (&tally, self, item, picture);
      if (nf_engine_shrinks (target, &item->slice, size, item->scale))
        {
          add_tally (&shrunk, &tally);
          continue;
        }
      warned += warning != NULL;
      warned_rightly += warning != NULL && tally.slips + tally.strays > 0;
      if (warning == NULL)
        add_tally (&sum, &tally);
      if (warning == NULL && !is_within (&tally, bounds))
        say (what, &tally);
    }
  g_test_message ("%u cases; %u of the %u with a warning differ", self->cases->len, warned_rightly,
                  warned);
  say ("with shrunk borders", &shrunk);
  say ("the rest", &sum);
  g_assert_true (is_within (&shrunk, (StageBounds){ bounds.shrunk, bounds.shrunk, bounds.shrunk }));
  g_assert_true (is_within (&sum, bounds));
  g_assert_true (warned == 0 || warned_rightly > 0);
}
