#include "doc/editing/sheet-suggestion.h"

#include "doc/base/path.h"
#include "doc/detect/sprites/sprites.h"
#include "doc/detect/sprites/strip.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/formats/registry.h"
#include "doc/project-io/open.h"

/* Whether the file at `path` is a document about `source`, or cuts it into several slices. */
static gboolean
try_companion (NfSheetSuggestion *self,
               const char *path,
               const NfImageSource *source,
               const NfImage *image)
{
  g_autoptr (NfImageCache) cache = nf_image_cache_new ();
  /* No slice has an empty name, so no borders are detected. */
  const NfOpenOptions options = { .cache = cache, .only = "", .skip_following = TRUE };
  g_autoptr (NfProject) project = NULL;
  guint count = 0;

  nf_image_cache_put (cache, source, image);
  project = nf_open ((const char *const[]){ path, NULL }, &options, NULL);
  for (guint i = 0; project != NULL && i < project->state->slices->len; i++)
    {
      const NfImageSource *used = nf_slices_at (project->state->slices, i)->source;

      count += g_strcmp0 (nf_image_source_get_base (used)->path, source->path) == 0;
    }
  if (count == 0 || (count == 1 && project->path == NULL))
    return FALSE;
  g_free (self->companion);
  self->companion = g_strdup (path);
  self->n_listed = project->state->slices->len;
  return TRUE;
}

/* The first by name, so that the offer is the same each time. */
static void
find_document (NfSheetSuggestion *self,
               const char *folder,
               const NfImageSource *source,
               const NfImage *image)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (nf_path_has_suffix (name, NF_DOCUMENT_SUFFIX) &&
          (self->companion == NULL || strcmp (path, self->companion) < 0))
        try_companion (self, path, source, image);
    }
}

static void
find_companion (NfSheetSuggestion *self,
                const NfImageSource *source,
                const NfImage *image,
                const GPtrArray *inputs)
{
  g_autofree char *folder = g_path_get_dirname (source->path);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *stem = nf_path_stem (source->path);

  find_document (self, folder, source, image);
  if (self->companion == NULL)
    find_document (self, parent, source, image);
  for (const NfFormat *const *format = nf_formats; self->companion == NULL && *format != NULL;
       format++)
    {
      /* An image of the same name is other art, and says nothing of this. */
      if ((*format)->syntax == NF_SYNTAX_BINARY)
        continue;
      for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
        {
          g_autofree char *path = nf_path_build (folder, stem, *suffix);

          if (!g_ptr_array_find_with_equal_func ((GPtrArray *) inputs, path, g_str_equal, NULL) &&
              try_companion (self, path, source, image))
            return;
        }
    }
}

gboolean
nf_is_lone_image (const NfProject *project, const NfSliceEntry *slice)
{
  const gboolean is_origin =
    slice->tie != NULL && g_strcmp0 (slice->tie->origin->path, slice->source->path) == 0;

  return project->path == NULL && slice->source->path != NULL &&
         (is_origin ? project->inputs->len == 1
                    : project->state->slices->len == 1 && nf_slice_entry_is_whole (slice));
}

NfSheetSuggestion
nf_sheet_suggestion_find (const NfProject *project, const NfSliceEntry *slice, const NfImage *image)
{
  const gboolean is_whole = nf_slice_entry_is_whole (slice);
  g_autoptr (GArray) states = is_whole ? nf_detect_states (image) : NULL;
  NfSheetSuggestion self = { .is_strip = states != NULL };

  if (is_whole)
    self.n_sprites = states != NULL ? states->len : nf_detect_sheet (image);
  if (nf_is_lone_image (project, slice))
    find_companion (&self, slice->source, image, project->inputs);
  return self;
}

void
nf_sheet_suggestion_clear (NfSheetSuggestion *self)
{
  g_clear_pointer (&self->companion, g_free);
}
