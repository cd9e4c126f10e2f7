#include "doc/pack/pack.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/parallel.h"
#include "doc/model/drift.h"
#include "doc/pack/arrange.h"
#include "doc/pack/mips.h"
#include "doc/pack/page-names.h"
#include "doc/pack/shrink.h"

typedef struct
{
  const NfProject *project;
  const NfPackOptions *options;
  const GPtrArray *sources;
  NfPacking *result;

  NfProgressFunc progress;
  gpointer data;
  GCancellable *cancellable;
  GMutex lock;
  guint steps, steps_done;
} Job;

/* One slice at one level. */
typedef struct Item
{
  NfArt art;
  guint hash;
  const struct Item *first; /* with these pixels; only that one is given a place */
  NfImageSource *page;
  NfRect cell;
} Item;

typedef struct
{
  Job *job;
  guint number;
  GArray *items;
} Level;

void
nf_packing_free (NfPacking *self)
{
  g_ptr_array_unref (self->levels);
  g_free (self);
}

/* Counts work as done, and says whether to go on. */
static gboolean
advance (Job *job, guint steps, GError **error)
{
  guint percent;

  g_mutex_lock (&job->lock);
  percent = job->steps_done * 100 / job->steps;
  job->steps_done += steps;
  if (job->progress != NULL && job->steps_done * 100 / job->steps > percent)
    job->progress ((double) job->steps_done / job->steps, job->data);
  g_mutex_unlock (&job->lock);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

/* An image that cannot be read is reported later, with the slice that needs it. */
static gboolean
load_source (guint index, gpointer data, GError **error)
{
  Job *job = data;
  g_autoptr (NfImage) image =
    nf_image_cache_load (job->project->cache, job->sources->pdata[index], NULL);

  g_mutex_lock (&job->lock);
  job->result->area_before += image != NULL ? image->width * image->height : 0;
  g_mutex_unlock (&job->lock);
  return advance (job, 1, error);
}

static Item *
get_item (const Level *level, guint index)
{
  return &g_array_index (level->items, Item, index);
}

static void
clear_item (gpointer data)
{
  Item *item = data;

  nf_art_clear (&item->art);
  g_clear_pointer (&item->page, nf_image_source_unref);
}

static gboolean
check_fit (const Item *item, const NfPackOptions *options, GError **error)
{
  const int limit = nf_arrange_limit (options);

  return MAX (item->cell.w, item->cell.h) <= limit ||
         nf_fail (
           error, NF_ERROR_LIMIT,
           _ ("it needs %d×%d pixels, counting any extruded edge, and a page is at most %d×%d"),
           item->cell.w, item->cell.h, limit, limit);
}

static gboolean
make_item (guint index, gpointer data, GError **error)
{
  const Level *level = data;
  const NfPackOptions *options = level->job->options;
  const NfSliceEntry *slice = level->job->project->state->slices->pdata[index];
  Item *item = get_item (level, index);
  NfArt *art = &item->art;

  art->image = nf_project_resolve (level->job->project, slice, &art->settings, error);
  if (art->image == NULL)
    return FALSE;
  /* Reducing comes first: a tile that was cut to one period would not halve as exactly. */
  if ((level->number > 0 && !nf_art_reduce (art, (int) level->number, error)) ||
      (options->shrink && !slice->plain && !nf_art_shrink (art, error)))
    return nf_fail_in_slice (error, slice->name);

  item->cell.w = art->settings.rect.w + 2 * options->extrude;
  item->cell.h = art->settings.rect.h + 2 * options->extrude;
  if (!check_fit (item, options, error))
    return nf_fail_in_slice (error, slice->name);
  item->hash = nf_art_hash (art);
  return advance (level->job, 1, error);
}

static guint
hash_item (gconstpointer item)
{
  return ((const Item *) item)->hash;
}

static gboolean
items_match (gconstpointer a, gconstpointer b)
{
  return nf_art_same_pixels (&((const Item *) a)->art, &((const Item *) b)->art);
}

/* A box for each distinct picture, whose id is the first item that shows it. */
static GArray *
list_boxes (const Level *level)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_item, items_match);
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (NfBox));

  for (guint i = 0; i < level->items->len; i++)
    {
      Item *item = get_item (level, i);

      item->first = g_hash_table_lookup (seen, item);
      if (item->first != NULL)
        continue;
      item->first = item;
      g_hash_table_add (seen, item);
      g_array_append_vals (boxes, &(NfBox){ item->cell, i }, 1);
    }
  return boxes;
}

/* A page has one colour space, so the art of each is arranged by itself. */
static GArray *
arrange_by_colors (const Level *level, const GArray *boxes, GError **error)
{
  const Job *job = level->job;
  const NfImage *first = get_item (level, g_array_index (boxes, NfBox, 0).id)->art.image;
  g_autoptr (GArray) alike = g_array_new (FALSE, FALSE, sizeof (NfBox));
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (NfBox));
  g_autoptr (GArray) layouts = NULL;
  g_autoptr (GArray) rest = NULL;
  g_autofree NfPageLayout *moved = NULL;
  gsize count;

  for (guint i = 0; i < boxes->len; i++)
    {
      const NfBox *box = &g_array_index (boxes, NfBox, i);
      const gboolean is_alike = job->options->mixes_colors ||
                                nf_image_same_colors (first, get_item (level, box->id)->art.image);

      g_array_append_vals (is_alike ? alike : others, box, 1);
    }
  layouts = nf_arrange (alike, job->options, job->cancellable, error);
  if (layouts == NULL || others->len == 0)
    return g_steal_pointer (&layouts);
  rest = arrange_by_colors (level, others, error);
  if (rest == NULL)
    return NULL;
  moved = g_array_steal (rest, &count);
  return g_array_append_vals (g_steal_pointer (&layouts), moved, count);
}

static gboolean
paint_page (const Level *level, const NfPageLayout *layout, const char *name, GError **error)
{
  const NfImage *model = get_item (level, g_array_index (layout->boxes, NfBox, 0).id)->art.image;
  g_autoptr (NfImage) image = nf_image_new_like (model, layout->size.w, layout->size.h, error);
  g_autoptr (NfImageSource) page = image != NULL ? nf_image_source_new_unsaved (name, image) : NULL;

  if (image == NULL)
    return FALSE;
  for (guint i = 0; i < layout->boxes->len; i++)
    {
      const NfBox *box = &g_array_index (layout->boxes, NfBox, i);
      Item *item = get_item (level, box->id);

      item->page = nf_image_source_ref (page);
      item->cell = box->rect;
      nf_art_paint (&item->art, image, item->cell, level->job->options->extrude);
      if (!advance (level->job, 1, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
paint_pages (const Level *level, const GArray *layouts, const NfProject *packed, GError **error)
{
  g_autofree char *stem = nf_pack_choose_page_stem (packed);

  for (guint i = 0; i < layouts->len; i++)
    {
      g_autofree char *name = nf_pack_name_page (stem, i);

      if (!paint_page (level, &g_array_index (layouts, NfPageLayout, i), name, error))
        return FALSE;
    }
  return TRUE;
}

static void
measure (NfPacking *packing, const GArray *boxes, const GArray *layouts)
{
  gint64 covered = 0;

  for (guint i = 0; i < boxes->len; i++)
    covered += nf_rect_area (g_array_index (boxes, NfBox, i).rect);
  for (guint i = 0; i < layouts->len; i++)
    packing->area_after += g_array_index (layouts, NfPageLayout, i).size.w *
                           g_array_index (layouts, NfPageLayout, i).size.h;
  packing->fill = (double) covered / (double) packing->area_after;
}

static NfSliceEntry *
move_slice (const NfSliceEntry *original, const Item *item, int extrude)
{
  NfSliceEntry *slice = nf_slice_entry_copy (original);

  nf_slice_entry_detach (slice);
  nf_slice_entry_set_source (slice, item->first->page);
  slice->settings = item->art.settings;
  slice->settings.rect.x = item->first->cell.x + extrude;
  slice->settings.rect.y = item->first->cell.y + extrude;
  return slice;
}

/* Adds the project of a level, as yet without slices. */
static NfProject *
add_project (const Job *job, guint number)
{
  g_autofree char *stem = nf_pack_name_level (job->project->stem, number);
  NfProject *packed = nf_project_new (stem, NULL);

  g_ptr_array_extend_and_steal (packed->inputs, nf_project_list_files (job->project));
  nf_state_replace (&packed->state, nf_state_with_exports (job->project->state, NULL, FALSE));
  nf_project_set_slices (packed, nf_slices_new ());
  g_ptr_array_add (job->result->levels, packed);
  return packed;
}

static gboolean
pack_level (Job *job, guint number, GError **error)
{
  const GPtrArray *slices = job->project->state->slices;
  g_autoptr (GArray) items = g_array_new (FALSE, TRUE, sizeof (Item));
  g_autoptr (GArray) boxes = NULL;
  g_autoptr (GArray) layouts = NULL;
  NfProject *packed = add_project (job, number);
  Level level = { job, number, items };

  g_array_set_clear_func (items, clear_item);
  g_array_set_size (items, slices->len);
  if (!nf_parallel_for (slices->len, make_item, &level, error))
    return FALSE;
  boxes = list_boxes (&level);
  layouts = arrange_by_colors (&level, boxes, error);
  if (layouts == NULL || !paint_pages (&level, layouts, packed, error))
    return FALSE;

  if (number == 0)
    measure (job->result, boxes, layouts);
  for (guint i = 0; i < slices->len; i++)
    g_ptr_array_add (packed->state->slices,
                     move_slice (slices->pdata[i], get_item (&level, i), job->options->extrude));
  return advance (job, slices->len - boxes->len, error);
}

static gboolean
run (Job *job, GError **error)
{
  const guint levels = job->options->mips + 1;

  if (job->project->state->slices->len == 0)
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("there are no slices to pack"));
      return nf_fail_in_project (error, job->project);
    }

  /* Each image is loaded, and at each level each slice is made and then painted. */
  job->steps = job->sources->len + levels * job->project->state->slices->len * 2;
  if (!nf_parallel_for (job->sources->len, load_source, job, error))
    return FALSE;
  for (guint i = 0; i < levels; i++)
    if (!pack_level (job, i, error))
      return FALSE;
  return TRUE;
}

NfPacking *
nf_pack (const NfProject *project,
         const NfPackOptions *options,
         NfProgressFunc progress,
         gpointer data,
         GCancellable *cancellable,
         GError **error)
{
  g_autoptr (GPtrArray) sources = nf_slices_sources (project->state->slices);
  g_autoptr (NfPacking) self = g_new0 (NfPacking, 1);
  Job job = { project, options, sources, self, progress, data, cancellable };
  gboolean done;

  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_project_free);
  g_return_val_if_fail (options->extrude >= 0 && options->extrude <= NF_MAX_EXTRUDE, NULL);
  g_return_val_if_fail (options->max_size >= 1 && options->max_size <= NF_MAX_SIDE, NULL);
  g_return_val_if_fail (options->mips >= 0 && options->mips <= NF_MAX_MIPS, NULL);

  if (!nf_drift_check_project (project, error))
    return NULL;
  g_mutex_init (&job.lock);
  done = run (&job, error);
  g_mutex_clear (&job.lock);
  return done ? g_steal_pointer (&self) : NULL;
}
