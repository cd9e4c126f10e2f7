#include "doc/project-io/open-parts.h"

#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/project-io/follow.h"
#include "doc/project-io/open-file.h"

static gboolean
override (NfProject *project, NfSliceEntry *slice, const NfOpenOptions *options, GError **error)
{
  g_autoptr (NfImage) image = NULL;

  if (options->fill != NF_INHERIT)
    slice->settings.fill = (NfFills){ options->fill, options->fill };
  if (options->border == NULL)
    return TRUE;

  slice->settings.border = *options->border;
  slice->settings.pins = (NfPins){ 0 };
  slice->plain = FALSE;
  image = nf_image_cache_load (project->cache, slice->source, NULL);
  return nf_slice_entry_validate (slice, image, error);
}

char *
nf_find_texture_meta (const char *image)
{
  g_autofree char *path = g_strconcat (image, ".meta", NULL);
  g_autoptr (GBytes) bytes = nf_is_image_name (image) && g_file_test (path, G_FILE_TEST_EXISTS)
                               ? nf_path_read (path, NF_MAX_TEXT_MIB, NULL)
                               : NULL;
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, NULL) : NULL;

  /* A nine-patch's own marks say more than Unity knows of it. */
  return text != NULL && strstr (text, "TextureImporter:") != NULL &&
             !nf_path_has_suffix (image, ".9.png")
           ? g_steal_pointer (&path)
           : NULL;
}

/* The image as Unity's file describes it, where that gives it borders; or NULL. */
static NfProject *
open_through_meta (const char *image, const NfOpenOptions *options)
{
  g_autofree char *meta = options->split == NULL ? nf_find_texture_meta (image) : NULL;
  g_autoptr (NfProject) project = meta != NULL ? nf_open_file (meta, options, NULL, NULL) : NULL;

  for (guint i = 0; project != NULL && i < project->state->slices->len; i++)
    if (!nf_slices_at (project->state->slices, i)->plain)
      return g_steal_pointer (&project);
  return NULL;
}

static NfProject *
open_file (const char *path, const NfOpenOptions *options, GError **error)
{
  g_autoptr (NfProject) project = open_through_meta (path, options);

  if (project == NULL)
    project = nf_open_file (path, options, NULL, error);
  if (project == NULL)
    return NULL;
  if (project->path != NULL && !options->skip_following)
    nf_follow (project);
  for (guint i = 0;
       (options->border != NULL || options->fill != NF_INHERIT) && i < project->state->slices->len;
       i++)
    if (nf_open_options_want (options, project->state->slices->pdata[i]) &&
        !override (project, nf_slices_unshare (project->state->slices, i), options, error))
      {
        nf_fail_in (error, path);
        return NULL;
      }
  return g_steal_pointer (&project);
}

static void
clear_part (gpointer data)
{
  NfPart *part = data;

  g_clear_pointer (&part->project, nf_project_free);
  g_clear_error (&part->error);
}

GArray *
nf_parts_new (void)
{
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (NfPart));

  g_array_set_clear_func (parts, clear_part);
  return parts;
}

typedef struct
{
  const GPtrArray *paths;
  const NfOpenOptions *options;
  NfPart *parts;
} Opening;

static gboolean
open_part (guint index, gpointer data, GError **error)
{
  const Opening *opening = data;
  NfPart *part = &opening->parts[index];

  part->project = open_file (opening->paths->pdata[index], opening->options, &part->error);
  return !g_cancellable_set_error_if_cancelled (opening->options->cancellable, error);
}

gboolean
nf_open_parts (const GPtrArray *paths, const NfOpenOptions *options, GArray *parts, GError **error)
{
  const guint first = parts->len;

  if (paths->len == 0)
    return TRUE;
  g_array_set_size (parts, first + paths->len);
  return nf_parallel_for (paths->len, open_part,
                          &(Opening){ paths, options, &g_array_index (parts, NfPart, first) },
                          error);
}
