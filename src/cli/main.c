#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "doc/base/error.h"
#include "doc/base/locale.h"
#include "doc/base/system.h"

typedef enum
{
  STATUS_DONE,
  STATUS_FAILED,
  STATUS_USAGE,
} Status;

extern const NfCommand nf_command_check;
extern const NfCommand nf_command_export;
extern const NfCommand nf_command_import;
extern const NfCommand nf_command_pack;
extern const NfCommand nf_command_render;
extern const NfCommand nf_command_update;

static const NfCommand *const commands[] = {
  &nf_command_import, &nf_command_render, &nf_command_export,
  &nf_command_update, &nf_command_check,  &nf_command_pack,
};

/* GLib would turn every quotation mark and accent into "?" under a build server's C locale. */
static void
print_out (const char *text)
{
  nf_system_print (stdout, text);
}

static void
print_error (const char *text)
{
  nf_system_print (stderr, text);
}

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: ninefold-cli COMMAND INPUT… [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-8s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_print ("\n%s\n", _ ("An INPUT is any file that the editor opens, or a folder of images.\n"
                        "“ninefold-cli COMMAND --help” lists a command’s options, and "
                        "“--version” prints the version."));
}

static gboolean
run_command (const NfCommand *command, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->synopsis));
  g_autofree char *name = g_strdup_printf ("ninefold-cli %s", command->name);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  return command->run (context, arguments, error);
}

static gboolean
dispatch (char **arguments, GError **error)
{
  const char *name = arguments[0];

  if (name == NULL)
    return nf_fail_usage (error, _ ("a command is missing"));
  if (g_str_equal (name, "help") && arguments[1] != NULL)
    return dispatch ((char *[]){ arguments[1], (char *) "--help", NULL }, error);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return run_command (commands[i], arguments, error);

  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("ninefold-cli %s\n", PACKAGE_VERSION);
  else
    return nf_fail_usage (error, _ ("there is no command “%s”"), name);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = nf_system_start_command (argv);
  g_autoptr (GError) error = NULL;

  nf_locale_init ();
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);
  /* Every file is local, and GIO would otherwise load modules and look for a session bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  if (dispatch (arguments + MIN (argc, 1), &error))
    return STATUS_DONE;
  if (error != NULL && error->domain == G_OPTION_ERROR)
    {
      nf_command_say (_ ("%s (see --help)"), error->message);
      return STATUS_USAGE;
    }
  if (error != NULL && g_error_matches (error, NF_ERROR, NF_ERROR_DRIFT))
    /* Translators: %s is a sentence on how a slice is out of step with its art. */
    nf_command_say (
      _ (
        "%s Run “ninefold-cli update” to follow the art, or add --keep to keep the document as it is."),
      error->message);
  else if (error != NULL)
    nf_command_say ("%s", error->message);
  return STATUS_FAILED;
}
