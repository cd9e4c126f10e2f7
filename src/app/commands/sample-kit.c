#include "config.h"

#include "app/commands/sample-kit.h"

#include <gio/gio.h>

#include "doc/codecs/png/png-codec.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/project-io/save.h"

#define SAMPLE_NAME "sample"
#define SAMPLE_PATH RESOURCE_PATH "/" SAMPLE_NAME

NfProject *
nf_sample_open (GError **error)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (SAMPLE_PATH NF_DOCUMENT_SUFFIX, 0, NULL);
  g_autoptr (GBytes) png = g_resources_lookup_data (SAMPLE_PATH ".png", 0, NULL);
  g_autoptr (GBytes) font = g_resources_lookup_data (SAMPLE_PATH ".ttf", 0, NULL);
  g_autoptr (cJSON) json = nf_json_parse (g_bytes_get_data (text, NULL), error);
  g_autoptr (NfImage) sheet = json != NULL ? nf_png_decode (png, error) : NULL;
  g_autoptr (NfImageSource) source =
    sheet != NULL ? nf_image_source_new_unsaved (SAMPLE_NAME, sheet) : NULL;
  g_autoptr (NfProject) project = nf_project_new (SAMPLE_NAME, NULL);
  const NfInput input = { .path = (char *) SAMPLE_PATH,
                          .folder = (char *) RESOURCE_PATH,
                          .json = json };

  if (source == NULL || !nf_schema_read (&(NfImport){ &input, project }, error))
    return NULL;
  for (guint i = 0; i < project->state->slices->len; i++)
    nf_slice_entry_set_source (project->state->slices->pdata[i], source);
  /* Where the font cannot be stored, the rest is still worth trying. */
  nf_save_set_unsaved_font (project, SAMPLE_NAME ".ttf", font, NULL);
  return g_steal_pointer (&project);
}
