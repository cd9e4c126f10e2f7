#include "doc/model/project.h"

#include "doc/base/path.h"
#include "doc/base/text.h"

static void
free_link (gpointer data)
{
  NfPartLink *link = data;

  nf_widget_entry_unref (link->widget);
  g_free (link->path);
  g_free (link->name);
  g_free (link);
}

static void
add_losses (gpointer path, gpointer sentences, gpointer losses)
{
  g_hash_table_insert (losses, g_strdup (path), g_ptr_array_ref (sentences));
}

GHashTable *
nf_input_losses_extend (GHashTable *losses, GHashTable *others)
{
  if (losses == NULL)
    losses =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  if (others != NULL)
    g_hash_table_foreach (others, add_losses, losses);
  return losses;
}

NfProject *
nf_project_new (const char *stem, NfImageCache *cache)
{
  NfProject *self = g_new0 (NfProject, 1);

  self->opened_at = g_get_real_time ();
  self->state = nf_state_new ();
  self->cache = cache != NULL ? nf_image_cache_ref (cache) : nf_image_cache_new ();
  self->stem = g_strdup (stem);
  self->inputs = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->losses = nf_input_losses_extend (NULL, NULL);
  self->links = g_ptr_array_new_with_free_func (free_link);
  return self;
}

NfProject *
nf_project_copy (const NfProject *self)
{
  const NfProject copy = { nf_state_ref (self->state),
                           nf_image_cache_ref (self->cache),
                           g_strdup (self->path),
                           self->contents ? g_bytes_ref (self->contents) : NULL,
                           g_strdup (self->stem),
                           g_ptr_array_ref (self->inputs),
                           g_ptr_array_ref (self->notes),
                           g_hash_table_ref (self->losses),
                           self->opened_at,
                           self->n_unread,
                           g_ptr_array_ref (self->links),
                           self->is_native };

  return g_memdup2 (&copy, sizeof copy);
}

void
nf_project_free (NfProject *self)
{
  nf_state_unref (self->state);
  nf_image_cache_unref (self->cache);
  g_free (self->path);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self->stem);
  g_ptr_array_unref (self->inputs);
  g_ptr_array_unref (self->notes);
  g_hash_table_unref (self->losses);
  g_ptr_array_unref (self->links);
  g_free (self);
}

void
nf_project_set_slices (NfProject *self, GPtrArray *slices)
{
  nf_state_replace (&self->state, nf_state_with_slices (self->state, slices));
}

void
nf_project_set_file (NfProject *self, const char *path, GBytes *contents)
{
  g_autoptr (GPtrArray) old_inputs = self->inputs;
  g_autofree char *old_path = self->path;

  self->inputs = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < old_inputs->len; i++)
    if (g_strcmp0 (old_inputs->pdata[i], old_path) != 0)
      g_ptr_array_add (self->inputs, g_strdup (old_inputs->pdata[i]));
  self->path = nf_path_absolute (path);
  g_bytes_ref (contents);
  g_clear_pointer (&self->contents, g_bytes_unref);
  self->contents = contents;
  g_free (self->stem);
  self->stem = nf_path_stem (self->path);
}

void
nf_project_relocate_files (NfProject *self, const char *from, const char *to)
{
  g_autoptr (GPtrArray) old_inputs = self->inputs;
  g_autofree char *old_path = self->path;

  self->inputs = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < old_inputs->len; i++)
    g_ptr_array_add (self->inputs, nf_path_relocate (old_inputs->pdata[i], from, to));
  self->path = old_path != NULL ? nf_path_relocate (old_path, from, to) : NULL;
}

char *
nf_project_find_real_path (const NfProject *self)
{
  return self->path != NULL ? nf_path_follow_link (self->path) : NULL;
}

const char *
nf_project_get_main_file (const NfProject *self)
{
  return self->path != NULL || self->inputs->len == 0 ? self->path : self->inputs->pdata[0];
}

gboolean
nf_project_is_read_from (const NfProject *self, const char *path)
{
  return self->path == NULL &&
         g_ptr_array_find_with_equal_func (self->inputs, path, g_str_equal, NULL);
}

gboolean
nf_fail_in_project (GError **error, const NfProject *project)
{
  if (project->path != NULL || project->inputs->len == 1)
    nf_fail_in (error, nf_project_get_main_file (project));
  return FALSE;
}

void
nf_project_load_images (const NfProject *self)
{
  g_autoptr (GPtrArray) sources = nf_slices_sources (self->state->slices);

  nf_image_cache_load_all (self->cache, sources);
}

NfImage *
nf_project_resolve (const NfProject *self,
                    const NfSliceEntry *slice,
                    NfSlice *settings,
                    GError **error)
{
  g_autoptr (NfImage) image = nf_image_cache_load (self->cache, slice->source, error);

  if (image == NULL)
    nf_fail_in_slice (error, slice->name);
  if (image == NULL || !nf_slice_entry_validate (slice, image, error))
    {
      nf_fail_in_project (error, self);
      return NULL;
    }
  *settings = nf_slice_entry_settings (slice, image);
  return g_steal_pointer (&image);
}

GPtrArray *
nf_project_list_files (const NfProject *self)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (self->state->slices);
  g_autoptr (GPtrArray) origins = nf_slices_origins (self->state->slices);
  GPtrArray *paths = nf_strings_extend (NULL, self->inputs);

  for (guint i = 0; i < sources->len; i++)
    if (((const NfImageSource *) sources->pdata[i])->path != NULL)
      g_ptr_array_add (paths, g_strdup (((const NfImageSource *) sources->pdata[i])->path));
  for (guint i = 0; i < origins->len; i++)
    g_ptr_array_add (paths, g_strdup (((const NfOrigin *) origins->pdata[i])->path));
  if (self->state->font.path != NULL)
    g_ptr_array_add (paths, g_strdup (self->state->font.path));
  if (self->path != NULL)
    g_ptr_array_add (paths, g_strdup (self->path));
  return paths;
}

void
nf_project_reduce_images (const NfProject *self)
{
  g_autoptr (GPtrArray) sources = nf_slices_sources (self->state->slices);

  for (guint i = 0; i < sources->len; i++)
    {
      g_autoptr (NfImage) image = nf_image_cache_peek (self->cache, sources->pdata[i], NULL);

      nf_image_reduce_ahead (image);
    }
}
