#include <glib/gi18n.h>

#include "cli/command.h"
#include "doc/base/path.h"
#include "doc/formats/ninefold/schema.h"
#include "doc/project-io/update.h"

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  gboolean keep = FALSE;
  const GOptionEntry entries[] = {
    { "keep", 0, 0, G_OPTION_ARG_NONE, &keep,
      N_ ("Keep the document’s own rectangles and settings") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) inputs = nf_command_parse (context, entries, arguments, error);
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; inputs != NULL && inputs[i] != NULL; i++)
    if (!nf_path_has_suffix (inputs[i], NF_DOCUMENT_SUFFIX))
      {
        nf_fail_usage (error, _ ("only a .nine.json document can be updated"));
        return nf_fail_in (error, inputs[i]);
      }
  for (guint i = 0; inputs != NULL && inputs[i] != NULL; i++)
    if (!nf_update_prepare (inputs[i], keep ? NF_SIDE_DOCUMENT : NF_SIDE_ART, output, notes, error))
      return FALSE;
  if (inputs == NULL || !nf_file_set_commit (output, NULL, error))
    return FALSE;
  nf_command_say_each (notes);
  for (guint i = 0; i < output->files->len; i++)
    nf_command_print_path (((const NfOutputFile *) output->files->pdata[i])->path);
  return TRUE;
}

const NfCommand nf_command_update = {
  "update",
  N_ ("DOC.nine.json… [--keep]"),
  N_ ("Bring a document into step with its art."),
  run,
};
