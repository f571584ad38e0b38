# yaml-language-server: $schema=../../schema/disease.json
name: Colorectal adenoma
synonyms:
  - adenomatous colon polyp
  - colon polyp
  - tubular adenoma of the colon
  - villous adenoma
  - colorectal polyp
  - sessile serrated lesion
  - colonic adenoma
  - tubulovillous adenoma
mondo: MONDO:0005484
icd10cm: [D12]
expected: 0.0012
ages: {"<15": 0.005, 15-44: 0.2, 45-64: 1.6, 65+: 2.6}
usual_ages: {from: 43, to: 81}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
risks:
  prior-colon-polyps: 5
  family-colorectal-cancer: 2
  smoking: 1.6
  rich-diet: 1.3
  heavy-alcohol-use: 1.4
findings:
  abdominal-pain: 0.1
  adenomatous-histology: 0.93
  anemia: 0.11
  bloating: 0.06
  bowel-target-sign: 0.005
  cdx2-positive: 0.7
  change-in-bowel-habit: 0.12
  ck20-positive: 0.7
  colonic-diverticula: 0.3
  colonic-mass: 0.08
  colonic-polyps: 0.95
  constipation: 0.1
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.45
  course-weeks: 0.14
  crampy-abdominal-pain: 0.04
  diarrhea: 0.08
  epithelial-dysplasia: 0.7
  fatigue: 0.08
  fdg-avid-lesion: 0.35
  fecal-occult-blood: 0.35
  hematochezia: 0.22
  hemorrhoidal-swelling: 0.15
  hypokalemia: 0.01
  incidental-presentation: 0.68
  kras-mutation: 0.3
  low-ferritin: 0.09
  microcytosis: 0.07
  mucus-in-stool: 0.06
  nuclear-beta-catenin: 0.45
  obesity: 0.32
  painless-rectal-bleeding: 0.17
  pallor: 0.04
  papillary-architecture: 0.08
  rectal-mass: 0.05
  rectal-protrusion: 0.01
  secretory-diarrhea: 0.01
  tenesmus: 0.03
  watery-diarrhea: 0.025
