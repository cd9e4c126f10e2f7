/* What the commands share. Each lives in a file of its own, and is listed in main.c. */

#pragma once

#include "doc/project-io/open.h"

#define NF_COMMAND_NAMES_LISTED 8

typedef struct
{
  const char *name;
  const char *synopsis; /* what follows the name */
  const char *summary;  /* marked with N_(), like the synopsis */

  /* Returning FALSE with no error means that the command has said all there is to say. */
  gboolean (*run) (GOptionContext *context, char **arguments, GError **error);
} NfCommand;

/* Sets an error that ends in exit status 2, and returns FALSE. */
gboolean nf_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds the way out to an error about someone else's file, and returns FALSE. */
gboolean nf_fail_without_force (GError **error);

/* Parses `arguments`, and returns the inputs among them: at least one. Every text option is
 * declared as G_OPTION_ARG_FILENAME, which passes bytes through whatever the locale. */
GStrv nf_command_parse (GOptionContext *context,
                        const GOptionEntry *entries,
                        char **arguments,
                        GError **error);

/* Opens the inputs, and prints what opening had to say. */
NfProject *nf_command_open (char **inputs, const NfOpenOptions *options, GError **error);

/* Prints one line on standard error, whatever the text holds. */
void nf_command_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void nf_command_say_each (const GPtrArray *sentences);

/* Names the slices whose borders detection was unsure of, if there are any. */
void nf_command_say_guesses (const NfProject *project);

/* Prints a path that was written on standard output. */
void nf_command_print_path (const char *path);
