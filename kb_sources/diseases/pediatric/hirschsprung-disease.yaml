# yaml-language-server: $schema=../../schema/disease.json
name: Hirschsprung disease
synonyms: [congenital megacolon, congenital aganglionic megacolon, Hirschsprung's disease, intestinal aganglionosis]
mondo: MONDO:0018309
icd10cm: [Q43.1]
expected: 0.000015
ages: {"<15": 1, 15-44: 0.02, 45-64: 0.003, 65+: 0.001}
usual_ages: {from: 0.003, to: 4}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
risks:
  known-down-syndrome: 40
  newborn: 35
  family-similar-illness: 3
findings:
  abdominal-distension: 0.88
  abdominal-mass: 0.17
  abdominal-pain: 0.25
  abdominal-tenderness: 0.15
  aganglionosis: 0.95
  anemia: 0.15
  anorexia: 0.3
  bilious-vomiting: 0.42
  bloating: 0.25
  bowel-air-fluid-levels: 0.32
  colonic-transition-zone: 0.78
  constipation: 0.88
  course-days: 0.27
  course-hours: 0.2
  course-months: 0.4
  course-weeks: 0.13
  dehydration: 0.15
  delayed-meconium: 0.7
  diarrhea: 0.14
  dilated-colon: 0.8
  dilated-small-bowel: 0.35
  empty-rectum: 0.52
  explosive-stool-after-rectal-exam: 0.48
  failure-to-thrive: 0.35
  fecal-loading: 0.45
  feeding-intolerance: 0.35
  fever: 0.12
  flatulence: 0.1
  foul-smelling-stool: 0.15
  fussiness: 0.25
  hard-stools: 0.25
  lethargy: 0.14
  leukocytosis: 0.17
  narrow-stools: 0.12
  obstipation: 0.35
  onset-at-birth: 0.55
  pneumoperitoneum: 0.03
  poor-feeding: 0.45
  symptoms-since-childhood: 0.32
  trisomy-21: 0.07
  tympanitic-abdomen: 0.38
  visible-peristalsis: 0.12
  vomiting: 0.55
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  polyhydramnios: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
