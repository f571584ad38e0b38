# yaml-language-server: $schema=../../schema/disease.json
name: Familial adenomatous polyposis
synonyms: [FAP, Gardner syndrome, familial polyposis coli, attenuated familial adenomatous polyposis, Turcot syndrome]
mondo: MONDO:0021055
icd10cm: [D13.91]
prior: 0.000005
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.6, 65+: 0.1}
urgency: routine
course: chronic
causes:
  colorectal-cancer: 0.3
risks:
  family-colorectal-cancer: 14
  prior-colon-polyps: 6
findings:
  colonic-polyps: 0.95
  adenomatous-histology: 0.93
  innumerable-polyps: 0.92
  apc-mutation: 0.85
  course-months: 0.84
  epithelial-dysplasia: 0.55
  hematochezia: 0.52
  fecal-occult-blood: 0.48
  anemia: 0.38
  abdominal-pain: 0.35
  diarrhea: 0.32
  incidental-presentation: 0.32
  painless-rectal-bleeding: 0.3
  low-ferritin: 0.3
  microcytosis: 0.27
  change-in-bowel-habit: 0.25
  fatigue: 0.25
  colonic-mass: 0.22
  skin-cyst: 0.22
  weight-loss: 0.2
  duodenal-mass: 0.2
  mucus-in-stool: 0.17
  bony-mass: 0.17
  unerupted-tooth: 0.14
  course-weeks: 0.12
  jaw-mass: 0.12
  mesenteric-mass: 0.1
  ampullary-mass: 0.09
  abdominal-wall-mass: 0.07
  course-days: 0.04
