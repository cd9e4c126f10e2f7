#include "doc/editing/catalog.h"

#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/editing/edit-list.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"
#include "doc/project-io/open.h"

NfCatalog *
nf_catalog_read (const char *path)
{
  const gboolean has_frames = nf_is_image_name (path) && !nf_path_has_suffix (path, ".png");
  g_autoptr (NfImageFile) file = has_frames ? nf_image_file_open (path, NULL) : NULL;
  g_autoptr (NfProject) project = NULL;
  NfCatalog *self;

  if (file == NULL)
    return NULL;
  project =
    nf_open ((const char *const[]){ path, NULL }, &(NfOpenOptions){ .skip_detection = TRUE }, NULL);
  if (project == NULL)
    return NULL;
  self = g_atomic_rc_box_new (NfCatalog);
  *self =
    (NfCatalog){ nf_image_file_count_frames (file), g_ptr_array_ref (project->state->slices) };
  return self;
}

NfCatalog *
nf_catalog_ref (NfCatalog *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_catalog (gpointer data)
{
  g_ptr_array_unref (((NfCatalog *) data)->slices);
}

void
nf_catalog_unref (NfCatalog *self)
{
  g_atomic_rc_box_release_full (self, clear_catalog);
}

NfCatalogNews
nf_catalog_news_new (void)
{
  return (NfCatalogNews){ nf_slices_new (), nf_slices_new (), nf_slices_new () };
}

void
nf_catalog_news_clear (NfCatalogNews *self)
{
  g_clear_pointer (&self->added, g_ptr_array_unref);
  g_clear_pointer (&self->before, g_ptr_array_unref);
  g_clear_pointer (&self->after, g_ptr_array_unref);
}

static gboolean
has_border (const NfSliceEntry *slice)
{
  return !nf_insets_equal (slice->settings.border, (NfInsets){ 0 });
}

static GHashTable *
index_by_name (const GPtrArray *slices)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < slices->len; i++)
    if (!nf_slice_entry_is_whole (slices->pdata[i]))
      g_hash_table_insert (index, ((NfSliceEntry *) slices->pdata[i])->name, slices->pdata[i]);
  return index;
}

/* A new name at the same rectangle as a name that has gone is a rename. */
static const NfSliceEntry *
find_renamed (const NfCatalog *old, GHashTable *names, const NfSliceEntry *slice)
{
  for (guint i = 0; i < old->slices->len; i++)
    {
      const NfSliceEntry *was = old->slices->pdata[i];

      if (nf_rect_equal (was->settings.rect, slice->settings.rect) &&
          !g_hash_table_contains (names, was->name))
        return was;
    }
  return NULL;
}

void
nf_catalog_compare (const NfCatalog *old,
                    const NfCatalog *now,
                    NfImageCache *cache,
                    NfCatalogNews *news)
{
  g_autoptr (GHashTable) old_names = index_by_name (old->slices);
  g_autoptr (GHashTable) names = index_by_name (now->slices);
  g_autoptr (GPtrArray) borderless = g_ptr_array_new ();

  for (guint i = 0; i < now->slices->len; i++)
    {
      const NfSliceEntry *slice = now->slices->pdata[i];
      const NfSliceEntry *namesake = g_hash_table_lookup (old_names, slice->name);
      const NfSliceEntry *was = namesake != NULL ? namesake : find_renamed (old, names, slice);

      if (nf_slice_entry_is_whole (slice))
        continue;
      if (was == NULL)
        {
          g_ptr_array_add (news->added, nf_slice_entry_copy (slice));
          if (!has_border (slice))
            g_ptr_array_add (borderless, news->added->pdata[news->added->len - 1]);
        }
      else if (was != namesake || !nf_slice_equal (&was->settings, &slice->settings))
        {
          g_ptr_array_add (news->before, nf_slice_entry_ref (was));
          g_ptr_array_add (news->after, nf_slice_entry_ref (slice));
        }
    }
  nf_split_detect (borderless, cache, NULL, NULL);
}

/* `slice`, changed as the file's own has changed from `before` to `after`. */
static NfSliceEntry *
follow (const NfSliceEntry *slice,
        const NfSliceEntry *before,
        const NfSliceEntry *after,
        const GPtrArray *slices)
{
  NfSliceEntry *copy = nf_slice_entry_copy (slice);
  /* A mere guess gives way to a border that the file has gained. */
  const gboolean is_ours = !nf_insets_equal (slice->settings.border, before->settings.border) &&
                           (!slice->guessed || has_border (before));

  copy->settings.rect = after->settings.rect;
  if (!is_ours && has_border (after))
    {
      copy->settings.border = after->settings.border;
      copy->guessed = FALSE;
    }
  nf_slice_conform (&copy->settings);
  if (g_str_equal (slice->name, before->name) && nf_slices_find_name (slices, after->name) < 0)
    nf_slice_entry_set_name (copy, after->name);
  return copy;
}

gboolean
nf_catalog_news_apply (const NfCatalogNews *self, NfDocument *document)
{
  GPtrArray *slices;

  if (self->added->len + self->before->len == 0)
    return FALSE;
  slices = nf_slices_copy (nf_document_get_slices (document));
  for (guint i = 0; i < slices->len; i++)
    for (guint j = 0; j < self->before->len; j++)
      {
        const NfSliceEntry *slice = slices->pdata[i];
        const NfSliceEntry *before = self->before->pdata[j];

        if (nf_rect_equal (slice->settings.rect, before->settings.rect) &&
            g_strcmp0 (slice->source->path, before->source->path) == 0)
          {
            nf_slices_replace (slices, i, follow (slice, before, self->after->pdata[j], slices));
            break;
          }
      }
  nf_document_set_slices (document, slices, NULL);
  nf_edit_add (document, self->added, FALSE, NULL);
  return TRUE;
}
