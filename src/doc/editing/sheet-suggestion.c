#include "doc/editing/sheet-suggestion.h"

#include "doc/base/path.h"
#include "doc/detect/sprites/sprites.h"
#include "doc/formats/interface/format.h"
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
  const NfOpenOptions options = { .cache = cache, .only = "" };
  g_autoptr (NfProject) project = NULL;
  guint count = 0;

  nf_image_cache_put (cache, source, image);
  project = nf_open ((const char *const[]){ path, NULL }, &options, NULL);
  for (guint i = 0; project != NULL && i < project->state->slices->len; i++)
    count += nf_image_source_equal (
      ((const NfSliceEntry *) project->state->slices->pdata[i])->source, source);
  if (count == 0 || (count == 1 && project->path == NULL))
    return FALSE;
  self->companion = g_strdup (path);
  self->n_listed = project->state->slices->len;
  return TRUE;
}

static void
find_companion (NfSheetSuggestion *self,
                const NfImageSource *source,
                const NfImage *image,
                const GPtrArray *inputs)
{
  g_autofree char *folder = g_path_get_dirname (source->path);
  g_autofree char *stem = nf_path_stem (source->path);

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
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

NfSheetSuggestion
nf_sheet_suggestion_find (const NfImageSource *source,
                          const NfImage *image,
                          const GPtrArray *inputs)
{
  NfSheetSuggestion self = { nf_detect_sheet (image) };

  if (source->path != NULL)
    find_companion (&self, source, image, inputs);
  return self;
}

void
nf_sheet_suggestion_clear (NfSheetSuggestion *self)
{
  g_clear_pointer (&self->companion, g_free);
}

NfExportPreset *
nf_suggest_update (const NfProject *project)
{
  const char *origin = nf_project_get_origin (project);
  g_autoptr (NfInput) input = NULL;
  g_autofree char *folder = NULL;

  if (origin != NULL &&
      (nf_path_has_suffix (origin, ".meta") || nf_path_has_suffix (origin, ".tres")))
    input = nf_format_open (origin, NULL);
  if (input == NULL)
    return NULL;
  folder = g_path_get_dirname (origin);
  /* One reader takes the files of both versions of Godot. */
  return nf_export_preset_new (
    strstr (input->text, " format=2]") != NULL ? "godot3" : input->format->id, folder);
}
