export const formats = {
  'length.inches': '{inches}\u00a0in',
  'length.feet': '{feet}\u00a0ft',
  'length.feet-and-inches': '{feet}\u00a0ft\u00a0{inches}\u00a0in',
  'length.up': '{length} up',

  'format.more': '{count} more',
  'format.between-coordinates': ', ',
  'format.between-blanks': ' , ',
  'format.colon': ': ',
  'format.semicolon': '; ',
  'format.labelled': '{label} {value}',
  'format.quoted': '“{text}”',
} as const;
