#include "doc/widgets/looks.h"

#include <math.h>

#include "doc/widgets/words.h"

#define SAMPLES 24
#define SOLID 128
#define MAX_COMPARED 256 /* lines of a shape, on each axis */

/* More sprites of one shape than this are tiles or icons. */
#define MAX_OF_A_SHAPE 16

/* Colours are means over what is solid, from 0 to 1. */
typedef struct
{
  const NfSliceEntry *slice;
  NfSize size;
  double rgb[3];
  double lightness, saturation, contrast;
  double cover; /* the share that is solid */
} Look;

static Look
measure (const NfSliceEntry *slice, NfImageCache *cache)
{
  g_autoptr (NfImage) image = nf_image_cache_peek (cache, slice->source, NULL);
  const NfRect rect = nf_slice_entry_settings (slice, image).rect;
  const gboolean is_there = image != NULL && nf_image_contains (image, rect);
  Look look = { slice, { rect.w, rect.h } };
  double squares = 0;
  int count = 0;

  for (int i = 0; is_there && i < SAMPLES * SAMPLES; i++)
    {
      const NfColor pixel =
        *nf_image_at (image, rect.x + (2 * (i % SAMPLES) + 1) * rect.w / (2 * SAMPLES),
                      rect.y + (2 * (i / SAMPLES) + 1) * rect.h / (2 * SAMPLES));

      if (pixel.a == 0)
        continue;
      count++;
      look.rgb[0] += pixel.r / 255.0;
      look.rgb[1] += pixel.g / 255.0;
      look.rgb[2] += pixel.b / 255.0;
      look.cover += pixel.a / (255.0 * SAMPLES * SAMPLES);
      squares += pow ((pixel.r + pixel.g + pixel.b) / 765.0, 2);
    }
  for (int i = 0; i < 3; i++)
    look.lightness += (look.rgb[i] /= MAX (count, 1)) / 3;
  look.saturation = fmax (fmax (look.rgb[0], look.rgb[1]), look.rgb[2]) -
                    fmin (fmin (look.rgb[0], look.rgb[1]), look.rgb[2]);
  look.contrast = squares / MAX (count, 1) - look.lightness * look.lightness;
  return look;
}

static double
color_distance (const Look *a, const Look *b)
{
  return hypot (hypot (a->rgb[0] - b->rgb[0], a->rgb[1] - b->rgb[1]), a->rgb[2] - b->rgb[2]);
}

static double
elongation (const Look *look)
{
  return (double) MAX (look->size.w, look->size.h) / MIN (look->size.w, look->size.h);
}

/* How well `look` suits `part`. For a state, above 0 means that it differs from `base` as such a
 * state does. */
static double
score (const NfWidgetEntry *widget, NfWidgetPart part, const Look *look, const Look *base)
{
  const double greying = base->saturation / 2 - look->saturation;
  const double lighter = look->lightness - base->lightness;
  const gboolean is_shorter = look->size.h < base->size.h;

  switch (part)
    {
    case NF_PART_TRACK:
      return 4 * (widget->kind == NF_WIDGET_BAR ? log (MAX (1, MIN (look->size.w, look->size.h)))
                                                : elongation (look)) -
             look->saturation - look->lightness / 2;
    case NF_PART_FILL:
      return look->saturation + (widget->kind == NF_WIDGET_BAR ? 1 : elongation (look) - 2);
    case NF_PART_KNOB:
      return widget->kind == NF_WIDGET_SLIDER ? -elongation (look) : 0;
    case NF_PART_OFF:
      return -look->contrast - look->cover;
    case NF_PART_HOVER:
    case NF_PART_SELECTED:
      return lighter > 0 && !is_shorter ? 2 - color_distance (look, base) : -1;
    case NF_PART_PRESSED:
      return is_shorter || lighter < 0 ? 2 + 2 * is_shorter - color_distance (look, base) : -1;
    case NF_PART_DISABLED:
      return is_shorter ? -1 : greying;
    case NF_PART_FOCUS:
      return base->cover / 2 - look->cover;
    default:
      /* Kits draw the normal state first, and never shorter than the others. */
      return look->size.h * (look->cover > 0.4);
    }
}

/* The parts that are easiest to tell come first. */
static const NfWidgetPart order[] = {
  NF_PART_NORMAL, NF_PART_TRACK,    NF_PART_KNOB,    NF_PART_OFF,      NF_PART_ON,    NF_PART_FILL,
  NF_PART_FOCUS,  NF_PART_DISABLED, NF_PART_PRESSED, NF_PART_SELECTED, NF_PART_HOVER,
};

/* Moves the best of `looks` to `part`, if it scores above `least`. */
static void
take_best (NfWidgetEntry *widget, NfWidgetPart part, GArray *looks, Look *base, double least)
{
  int best = -1;

  for (guint i = 0;
       (nf_widget_parts (widget->kind) & 1U << part) && widget->parts[part] == 0 && i < looks->len;
       i++)
    {
      const double value = score (widget, part, &g_array_index (looks, Look, i), base);

      best = value > least ? (int) i : best;
      least = fmax (least, value);
    }
  if (best < 0)
    return;
  widget->parts[part] = g_array_index (looks, Look, best).slice->id;
  if (part == nf_widget_kind_get_base (widget->kind))
    *base = g_array_index (looks, Look, best);
  g_array_remove_index (looks, best);
}

static void
take_fitting (NfWidgetEntry *widget, GArray *looks, Look *base)
{
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    take_best (widget, order[i], looks, base,
               nf_widget_required_parts (widget->kind) & 1U << order[i] ? -HUGE_VAL : 0);
}

void
nf_assign_parts (NfWidgetEntry *widget, const GPtrArray *slices, NfImageCache *cache)
{
  g_autoptr (GArray) looks = g_array_new (FALSE, FALSE, sizeof (Look));
  Look base = { .size = { 1, 1 } };

  for (guint i = 0; i < MIN (slices->len, MAX_OF_A_SHAPE); i++)
    {
      const Look look = measure (slices->pdata[i], cache);
      g_auto (NfWords) words = nf_words_parse (look.slice->name);
      int rank;
      const NfWidgetPart part = nf_words_find_part (&words, widget->kind, &rank);

      if (part == NF_PART_COUNT || widget->parts[part] != 0)
        g_array_append_val (looks, look);
      else
        widget->parts[part] = look.slice->id;
      if (part == nf_widget_kind_get_base (widget->kind))
        base = look;
    }
  take_fitting (widget, looks, &base);
  NF_FOR_PARTS (part, nf_widget_parts (widget->kind))
    take_best (widget, part, looks, &base, -HUGE_VAL);
  for (guint i = 0; i < slices->len; i++)
    if (nf_slices_at (slices, i)->id == widget->parts[NF_PART_TRACK])
      widget->vertical = nf_track_looks_upright (measure (slices->pdata[i], cache).size);
}

/* `other` may be a little shorter, as a pressed button is, so the halves count from either end. */
static gboolean
has_same_shape (const NfImage *image, NfRect rect, NfRect other)
{
  if (other.w != rect.w || other.h > rect.h || 5 * other.h < 4 * rect.h ||
      !nf_image_contains (image, other))
    return FALSE;
  for (int y = 0; y < other.h; y += 1 + other.h / MAX_COMPARED)
    for (int x = 0; x < other.w; x += 1 + other.w / MAX_COMPARED)
      if ((nf_image_at (image, other.x + x, other.y + y)->a >= SOLID) !=
          (nf_image_at (image, rect.x + x, rect.y + y + (2 * y < other.h ? 0 : rect.h - other.h))
             ->a >= SOLID))
        return FALSE;
  return TRUE;
}

static GArray *
find_same_shape (const NfProject *project, const NfSliceEntry *slice, GHashTable *in_use)
{
  g_autoptr (NfImage) image = nf_image_cache_peek (project->cache, slice->source, NULL);
  const GPtrArray *slices = project->state->slices;
  GArray *looks = g_array_new (FALSE, FALSE, sizeof (Look));
  const gboolean is_there = image != NULL && nf_image_contains (image, slice->settings.rect);

  for (guint i = 0; is_there && i < slices->len && looks->len <= MAX_OF_A_SHAPE; i++)
    {
      const NfSliceEntry *other = slices->pdata[i];

      if (other->id != slice->id && nf_image_source_equal (other->source, slice->source) &&
          !g_hash_table_contains (in_use, GUINT_TO_POINTER (other->id)) &&
          has_same_shape (image, slice->settings.rect, other->settings.rect))
        {
          const Look look = measure (other, project->cache);

          g_array_append_val (looks, look);
        }
    }
  return looks;
}

GPtrArray *
nf_suggest_states (const NfProject *project, const NfSliceEntry *slice)
{
  g_autoptr (GHashTable) in_use = nf_widgets_list_slices (project->state->widgets);
  const gboolean is_free =
    !slice->plain && !g_hash_table_contains (in_use, GUINT_TO_POINTER (slice->id));
  g_autoptr (GArray) looks = is_free ? find_same_shape (project, slice, in_use) : NULL;
  g_autoptr (NfWidgetEntry) button = nf_widget_entry_new ("", NF_WIDGET_BUTTON);
  g_autoptr (GPtrArray) states = nf_slices_new ();
  Look base;

  if (looks == NULL || looks->len == 0 || looks->len > MAX_OF_A_SHAPE)
    return NULL;
  base = measure (slice, project->cache);
  button->parts[NF_PART_NORMAL] = slice->id;
  take_fitting (button, looks, &base);
  NF_FOR_PARTS (part, nf_widget_entry_get_parts (button))
    for (guint i = 0; i < project->state->slices->len; i++)
      if (nf_slices_at (project->state->slices, i)->id == button->parts[part])
        g_ptr_array_add (states, nf_slice_entry_ref (project->state->slices->pdata[i]));
  /* Squares in several colours are as likely to be panels. */
  for (guint i = 1; i < states->len; i++)
    if (2 * base.size.w >= 3 * base.size.h ||
        nf_slices_at (states, i)->settings.rect.h < base.size.h)
      return g_steal_pointer (&states);
  return NULL;
}
