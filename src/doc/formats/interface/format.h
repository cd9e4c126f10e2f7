/* The formats that Ninefold reads and writes. To add one, write its file and list it in format.c.
 */

#pragma once

#include "doc/formats/interface/reader.h"
#include "doc/project-io/export.h"
#include "doc/project-io/losses.h"

typedef enum
{
  NF_SYNTAX_BINARY,
  NF_SYNTAX_TEXT,
  NF_SYNTAX_JSON,
} NfSyntax;

struct NfFormat
{
  const char *id;    /* its name as a target */
  const char *title; /* marked with N_() */

  /* Reading. Formats that share a suffix share a syntax, and `recognize` tells them apart. */
  const char *suffixes[4];
  NfSyntax syntax;
  gboolean (*recognize) (const NfInput *input);
  gboolean (*read) (NfImport *import, GError **error);

  /* Set where a slice may name such a file as its image. */
  NfImage *(*decode) (const NfInput *input, int frame, GError **error);
  int (*count_frames) (const NfInput *input);

  /* Writing. */
  gboolean (*write) (NfExport *export, GError **error);
  NfAbilities abilities;
  const NfNameStyle *image_names; /* where a legal file name is not enough */
  gboolean can_embed;
  gboolean is_engine; /* it draws by rules of its own, so it is worth previewing */
};

static inline const NfNameStyle *
nf_format_image_names (const NfFormat *format)
{
  return format->image_names != NULL ? format->image_names : &nf_image_names;
}

/* Every format, then NULL. */
extern const NfFormat *const nf_formats[];

/* The format that writes `target`. The error lists the targets. */
const NfFormat *nf_format_find_target (const char *target, GError **error);

/* The targets, as a list for a message. */
char *nf_format_list_targets (void);

/* The first format that files with such a name may have, or NULL. */
const NfFormat *nf_format_for_name (const char *path);

/* Whether the name says that a slice could use this file as its image. */
gboolean nf_format_is_image_name (const char *path);

/* Reads a file and works out its format. Errors name the file. */
NfInput *nf_format_open (const char *path, GError **error);

NfImage *nf_format_load_image (const NfImageSource *source, GError **error);
