#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/files/file-set.h"
#include "doc/formats/interface/engine-layout.h"
#include "doc/losses/losses.h"
#include "doc/losses/size-notes.h"
#include "doc/model/drift.h"

static const NfSliceEntry *
choose_slice (const GPtrArray *slices, const char *name, GError **error)
{
  const int index = name != NULL ? nf_slices_find_name (slices, name) : slices->len == 1 ? 0 : -1;
  const char *first[NF_COMMAND_NAMES_LISTED];
  g_autofree char *names = NULL;

  if (index >= 0)
    return slices->pdata[index];

  for (guint i = 0; i < MIN (slices->len, G_N_ELEMENTS (first)); i++)
    first[i] = nf_slices_at (slices, i)->name;
  names = nf_list_first_names (first, slices->len, G_N_ELEMENTS (first));
  if (slices->len == 0)
    nf_fail (error, NF_ERROR_INVALID, _ ("there are no slices in this file"));
  else if (name != NULL)
    nf_fail (error, NF_ERROR_INVALID, _ ("there is no slice “%s”; the slices are %s"), name, names);
  else
    nf_fail (error, NF_ERROR_INVALID, _ ("choose a slice with --slice; the slices are %s"), names);
  return NULL;
}

/* Says how the engine's picture differs from the slice's, and from the one that we draw for it. */
static NfSlice
adapt (
  const NfFormat *target, const NfSliceEntry *entry, const NfSlice *slice, NfSize size, float scale)
{
  g_autoptr (GPtrArray) losses = NULL;
  NfSlice given = *slice;
  g_autofree char *caveat = nf_describe_size (target, slice, size, scale);
  g_auto (GStrv) lines = g_strsplit (caveat != NULL ? caveat : "", "\n", 0);

  nf_slice_copy_properties (&given, &(NfSlice){ 0 }, entry->inferred);
  losses = nf_list_losses (target, entry->name, &given);
  nf_command_say_each (losses);
  for (char **line = lines; *line != NULL; line++)
    nf_command_say ("%s", *line);
  return nf_nearest_slice (target, slice);
}

static gboolean
render (const NfProject *project,
        const NfSliceEntry *slice,
        const NfFormat *target,
        NfSize size,
        NfDrawOptions options,
        const char *path,
        GError **error)
{
  NfSlice settings;
  g_autoptr (NfImage) sheet = nf_project_resolve (project, slice, &settings, error);
  g_autoptr (NfImage) result = NULL;
  g_autoptr (GError) drift = NULL;
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (GPtrArray) inputs = nf_project_list_files (project);

  /* A picture may help to decide, so it is drawn all the same. */
  if (!nf_drift_check (slice, &drift))
    nf_command_say ("%s", drift->message);
  if (sheet == NULL)
    return FALSE;
  if (options.scale == 0)
    options.scale = target != NULL ? nf_nearest_slice (target, &settings).scale : settings.scale;
  if (size.w == 0)
    size = (NfSize){ nf_scaled (settings.rect.w, options.scale),
                     nf_scaled (settings.rect.h, options.scale) };
  if (target != NULL)
    settings = adapt (target, slice, &settings, size, options.scale);

  result = nf_engine_render (target, sheet, &settings, size, options, error);
  if (result == NULL)
    return nf_fail_in (error, path);
  nf_file_set_add_image (output, path, result);
  return nf_file_set_commit (output, inputs, error);
}

static gboolean
run (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *size_text = NULL;
  g_autofree char *scale_text = NULL;
  g_autofree char *tint_text = NULL;
  g_autofree char *target_text = NULL;
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "slice", 0, 0, G_OPTION_ARG_FILENAME, &name, N_ ("Draw this slice, where there are several"),
      N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
      N_ ("Draw at this size, in place of the slice’s own"), "WxH" },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale_text,
      N_ ("Draw at this scale, which may be a fraction"), "N" },
    { "tint", 0, 0, G_OPTION_ARG_FILENAME, &tint_text, N_ ("Multiply by this colour"), "RRGGBBAA" },
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &target_text, N_ ("Draw what this target’s engine would"),
      N_ ("TARGET") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("Write this PNG file"), N_ ("OUT.png") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NfOverrides) overrides = { 0 };
  g_auto (GStrv) inputs = NULL;
  g_autoptr (NfProject) project = NULL;
  NfOpenOptions opening = { 0 };
  NfDrawOptions drawing = { 0 };
  NfSize size = { 0 };
  const NfFormat *target = NULL;
  const NfSliceEntry *slice;

  nf_overrides_add_options (&overrides, context);
  inputs = nf_command_parse (context, entries, arguments, error);
  if (inputs == NULL || !nf_overrides_parse (&overrides, &opening, error) ||
      !nf_parse_size ("--size", size_text, &size, error) ||
      !nf_parse_scale (scale_text, &drawing.scale, error) ||
      !nf_parse_tint (tint_text, &drawing, error) || !nf_parse_target (target_text, &target, error))
    return FALSE;
  if (inputs[1] != NULL)
    return nf_fail_usage (error, _ ("render takes one input"));
  if (!nf_parse_image_name (path, error))
    return FALSE;

  opening.only = g_file_test (inputs[0], G_FILE_TEST_IS_DIR) ? NULL : name;
  project = nf_command_open (inputs, &opening, error);
  if (project == NULL)
    return FALSE;
  slice = choose_slice (project->state->slices, name, error);
  if (slice == NULL)
    return nf_fail_in (error, inputs[0]);
  return render (project, slice, target, size, drawing, path, error);
}

const NfCommand nf_command_render = {
  "render",
  N_ ("INPUT -o OUT.png"),
  N_ ("Draw a slice at any size, as a game would."),
  run,
};
