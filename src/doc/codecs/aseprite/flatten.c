#include "doc/codecs/aseprite/flatten.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/codecs/aseprite/cels.h"

#define MAX_PIXELS (NF_ASE_MAX_MIB * 1024.0 * 1024 / sizeof (NfColor))

/* A background lies below any layer, whatever z-index that has. */
#define BACKGROUND_ORDER (G_MININT16 - 1)

/* A cel to draw, or else a group that is flattened alone. */
typedef struct
{
  int group; /* the one that it is drawn into */
  int layer;
  int order, z_index;
  const NfAseCel *cel;
} Step;

typedef struct
{
  NfAsePainter painter;
  GArray *steps;
  GHashTable *first_steps; /* group → index */
} Flattening;

static const NfAseLayer *
get_layer (const NfAseFile *file, int index)
{
  return &g_array_index (file->layers, NfAseLayer, index);
}

static int
compare_steps (gconstpointer first, gconstpointer second)
{
  const Step *a = first;
  const Step *b = second;

  if (a->group != b->group)
    return a->group - b->group;
  return a->order != b->order ? a->order - b->order : a->z_index - b->z_index;
}

static Step
get_step (const NfAseFile *file, int index, const NfAseCel *cel)
{
  const NfAseLayer *layer = get_layer (file, index);
  const int z_index = cel != NULL ? cel->z_index : 0;

  return (Step){ file->groups_blend ? layer->parent : NF_ASE_NO_PARENT, index,
                 layer->is_background ? BACKGROUND_ORDER : index + z_index, z_index, cel };
}

/* The steps of each group are together, in the order of drawing. */
static GArray *
list_steps (const NfAseFile *file, const NfAseFrame *frame)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < frame->n_cels; i++)
    {
      const NfAseCel *cel = &g_array_index (file->cels, NfAseCel, frame->first_cel + i);
      Step step = get_step (file, cel->layer, cel);

      if (!get_layer (file, cel->layer)->is_shown)
        continue;
      g_array_append_val (steps, step);
      while (step.group != NF_ASE_NO_PARENT &&
             g_hash_table_add (groups, GINT_TO_POINTER (step.group)))
        {
          step = get_step (file, step.group, NULL);
          g_array_append_val (steps, step);
        }
    }
  g_array_sort (steps, compare_steps);
  return steps;
}

/* Counted in floating point, as a tileset's three factors can overflow any integer. */
static double
count_pixels (const NfAseFile *file, const GArray *steps)
{
  const double canvas = (double) file->width * file->height;
  g_autoptr (GHashTable) tilesets = g_hash_table_new (NULL, NULL);
  double count = canvas;

  for (guint i = 0; i < steps->len; i++)
    {
      const NfAseCel *cel = g_array_index (steps, Step, i).cel;
      const NfAseTileset *set = cel != NULL ? nf_ase_cel_get_tileset (file, cel) : NULL;
      const double area = cel != NULL ? (double) cel->rect.w * cel->rect.h : canvas;

      count += area;
      if (set != NULL)
        count += MIN (canvas, area * set->width * set->height);
      if (set != NULL && g_hash_table_add (tilesets, (gpointer) set))
        count += (double) set->count * set->width * set->height;
    }
  return count;
}

static gboolean draw_steps (const Flattening *self, int group, NfImage *canvas, GError **error);

static gboolean
draw_group (const Flattening *self, int group, NfImage *canvas, GError **error)
{
  const NfAseLayer *layer = get_layer (self->painter.file, group);
  g_autoptr (NfImage) own = nf_image_new (canvas->width, canvas->height, error);

  if (own == NULL || !draw_steps (self, group, own, error))
    return FALSE;
  nf_ase_blend (canvas->pixels, own->pixels, own->width * own->height, layer->mode, layer->opacity);
  return TRUE;
}

static gboolean
draw_steps (const Flattening *self, int group, NfImage *canvas, GError **error)
{
  guint i = GPOINTER_TO_UINT (g_hash_table_lookup (self->first_steps, GINT_TO_POINTER (group)));

  for (; i < self->steps->len && g_array_index (self->steps, Step, i).group == group; i++)
    {
      const Step *step = &g_array_index (self->steps, Step, i);

      if (step->cel != NULL ? !nf_ase_cel_draw (&self->painter, step->cel, canvas, error)
                            : !draw_group (self, step->layer, canvas, error))
        return FALSE;
    }
  return TRUE;
}

/* On a background, which is always the first layer, the transparent index is a colour too. */
static void
clear_to_background (const NfAseFile *file, NfColor color, NfImage *canvas)
{
  const NfAseLayer *first = file->layers->len > 0 ? get_layer (file, 0) : NULL;

  if (file->pixel_size == 1 && first != NULL && first->is_background && first->is_shown)
    for (int i = 0; i < canvas->width * canvas->height; i++)
      canvas->pixels[i] = color;
}

static gboolean
draw_frame (
  const NfAseFile *file, const NfAseFrame *frame, GArray *steps, NfImage *canvas, GError **error)
{
  g_autoptr (GHashTable) tiles =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) first_steps = g_hash_table_new (NULL, NULL);
  Flattening self = { { file, g_array_index (file->palettes, NfAsePalette, frame->palette), tiles },
                      steps,
                      first_steps };
  NfColor *transparent = &self.painter.palette.colors[file->transparent_index];

  for (guint i = steps->len; i > 0; i--)
    g_hash_table_insert (first_steps, GINT_TO_POINTER (g_array_index (steps, Step, i - 1).group),
                         GUINT_TO_POINTER (i - 1));
  clear_to_background (file, *transparent, canvas);
  *transparent = (NfColor){ 0 };
  return draw_steps (&self, NF_ASE_NO_PARENT, canvas, error);
}

NfImage *
nf_ase_flatten (const NfAseFile *file, int frame, gint64 *spent, GError **error)
{
  const NfAseFrame *contents;
  g_autoptr (GArray) steps = NULL;
  g_autoptr (NfImage) canvas = NULL;
  double count;

  if ((guint) frame >= file->frames->len)
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("there is no frame %d; the last is %u"), frame,
               file->frames->len - 1);
      return NULL;
    }
  contents = &g_array_index (file->frames, NfAseFrame, frame);
  steps = list_steps (file, contents);
  count = count_pixels (file, steps);
  /* A canvas that is too large has its own message. */
  if (*spent + count > MAX_PIXELS && MAX (file->width, file->height) <= NF_MAX_SIDE)
    {
      nf_fail (error, NF_ERROR_LIMIT, _ ("the layers inflate to more than the limit of %d MiB"),
               NF_ASE_MAX_MIB);
      return NULL;
    }
  canvas = nf_image_new_like (&(NfImage){ .color_space = file->color_space }, file->width,
                              file->height, error);
  if (canvas == NULL || !draw_frame (file, contents, steps, canvas, error))
    return NULL;
  *spent += (gint64) count;
  return g_steal_pointer (&canvas);
}
