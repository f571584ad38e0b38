# yaml-language-server: $schema=../../schema/disease.json
name: Hirschsprung disease
synonyms: [congenital megacolon, congenital aganglionic megacolon, Hirschsprung's disease, intestinal aganglionosis]
mondo: MONDO:0018309
icd10cm: [Q43.1]
prior: 0.000015
ages: {"<15": 1, 15-44: 0.02, 45-64: 0.003, 65+: 0.001}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
risks:
  known-down-syndrome: 40
  newborn: 35
  family-similar-illness: 3
findings:
  aganglionosis: 0.95
  constipation: 0.88
  abdominal-distension: 0.88
  dilated-colon: 0.8
  colonic-transition-zone: 0.78
  delayed-meconium: 0.7
  vomiting: 0.55
  onset-at-birth: 0.55
  empty-rectum: 0.52
  explosive-stool-after-rectal-exam: 0.48
  poor-feeding: 0.45
  bilious-vomiting: 0.42
  course-months: 0.4
  tympanitic-abdomen: 0.38
  feeding-intolerance: 0.35
  failure-to-thrive: 0.35
  obstipation: 0.35
  dilated-small-bowel: 0.35
  bowel-air-fluid-levels: 0.32
  symptoms-since-childhood: 0.32
  course-days: 0.27
  abdominal-pain: 0.25
  fussiness: 0.25
  course-hours: 0.2
  abdominal-mass: 0.17
  diarrhea: 0.14
  course-weeks: 0.13
  narrow-stools: 0.12
  fever: 0.12
