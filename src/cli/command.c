#include "config.h"

#include "cli/command.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/base/path.h"

gboolean
nf_fail_usage (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, args));
  va_end (args);
  return FALSE;
}

gboolean
nf_fail_without_force (GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);

  /* Translators: %s names a file, and says why it was not replaced. */
  return nf_fail (error, NF_ERROR_CONFLICT,
                  _ ("%s; choose another folder, or replace it with --force"), cause->message);
}

/* An empty path is a script's unset variable, and must not mean the current folder. */
static gboolean
check_not_empty (char **arguments, GError **error)
{
  for (guint i = 0; arguments[i] != NULL; i++)
    if (arguments[i][0] == '\0' || g_str_equal (arguments[i], "--output="))
      return nf_fail_usage (error, _ ("an argument is empty"));
  return TRUE;
}

GStrv
nf_command_parse (GOptionContext *context,
                  const GOptionEntry *entries,
                  char **arguments,
                  GError **error)
{
  g_auto (GStrv) remaining = g_strdupv (arguments);
  g_auto (GStrv) inputs = NULL;
  const GOptionEntry input_entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &inputs },
    G_OPTION_ENTRY_NULL,
  };

  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, input_entries, GETTEXT_PACKAGE);
  if (!check_not_empty (arguments, error) ||
      !g_option_context_parse_strv (context, &remaining, error))
    return NULL;
  if (inputs == NULL)
    nf_fail_usage (error, _ ("an input file is missing"));
  return g_steal_pointer (&inputs);
}

NfProject *
nf_command_open (char **inputs, const NfOpenOptions *options, GError **error)
{
  NfProject *project = nf_open ((const char *const *) inputs, options, error);

  if (project != NULL)
    nf_command_say_each (project->notes);
  return project;
}

void
nf_command_say (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (line, format, args);
  va_end (args);
  for (gsize i = 0; i < line->len; i++)
    if (g_ascii_iscntrl (line->str[i]))
      line->str[i] = ' ';
  g_printerr ("ninefold-cli: %s\n", line->str);
}

void
nf_command_say_each (const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    nf_command_say ("%s", (const char *) sentences->pdata[i]);
}

void
nf_command_say_guesses (const NfProject *project)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  /* A document's guesses were named when it was made, and a build need not hear of them again. */
  for (guint i = 0; project->path == NULL && i < project->state->slices->len; i++)
    {
      const NfSliceEntry *slice = project->state->slices->pdata[i];

      if (slice->guessed)
        g_ptr_array_add (names, slice->name);
    }
  list = nf_list_names (names, NF_COMMAND_NAMES_LISTED);
  if (names->len > 0)
    nf_command_say (_ ("the borders of %s are a guess; look them over"), list);
}

void
nf_command_print_path (const char *path)
{
  g_autofree char *shown = nf_path_display (path);

  g_print ("%s\n", shown);
}
