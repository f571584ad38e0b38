# yaml-language-server: $schema=../../schema/disease.json
name: Familial adenomatous polyposis
synonyms: [FAP, Gardner syndrome, familial polyposis coli, attenuated familial adenomatous polyposis, Turcot syndrome]
mondo: MONDO:0021055
icd10cm: [D13.91]
expected: 0.000005
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 11, to: 47}
urgency: routine
course: chronic
causes:
  colorectal-cancer: 0.3
risks:
  family-colorectal-cancer: 14
  family-similar-illness: 8
  prior-colon-polyps: 6
findings:
  abdominal-pain: 0.35
  abdominal-wall-mass: 0.07
  adenocarcinoma-histology: 0.25
  adenomatous-histology: 0.93
  adrenal-mass: 0.06
  ampullary-mass: 0.09
  anemia: 0.38
  apc-mutation: 0.85
  bony-mass: 0.17
  change-in-bowel-habit: 0.25
  colonic-mass: 0.22
  colonic-polyps: 0.95
  constipation: 0.12
  course-days: 0.04
  course-months: 0.84
  course-weeks: 0.12
  diarrhea: 0.32
  duodenal-mass: 0.2
  epithelial-dysplasia: 0.55
  extra-teeth: 0.08
  fatigue: 0.25
  fecal-occult-blood: 0.48
  hematochezia: 0.52
  high-cea: 0.12
  incidental-presentation: 0.32
  innumerable-polyps: 0.92
  jaw-mass: 0.12
  low-ferritin: 0.3
  mesenteric-mass: 0.1
  microcytosis: 0.27
  mucus-in-stool: 0.17
  painless-rectal-bleeding: 0.3
  pallor: 0.18
  rectal-mass: 0.1
  sclerotic-bone-lesions: 0.12
  skin-cyst: 0.22
  tenesmus: 0.08
  thyroid-nodule: 0.08
  unerupted-tooth: 0.14
  weight-loss: 0.2
