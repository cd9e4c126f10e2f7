/* As much of Markdown as the manual uses, turned into the markup of labels. */

#pragma once

#include <glib.h>

typedef enum
{
  NF_BLOCK_HEADING,
  NF_BLOCK_PARAGRAPH,
  NF_BLOCK_ITEM, /* its cells are its bullet or number, and its text */
  NF_BLOCK_ROW,  /* of a table */
  NF_BLOCK_CODE,
} NfBlockKind;

typedef struct
{
  NfBlockKind kind;
  int level;   /* of a heading, from 1 */
  GStrv cells; /* markup; most kinds have one */
} NfBlock;

/* An array of NfBlock. Pictures are left out. */
GArray *nf_markdown_parse (const char *text);

/* What a link to the heading `markup` has after its “#”. */
char *nf_markdown_get_anchor (const char *markup);
