# yaml-language-server: $schema=../../schema/disease.json
name: Anal fissure
synonyms:
  - fissure in ano
  - anal tear
  - chronic anal fissure
  - rectal fissure
icd10cm: [K60.0, K60.1, K60.2]
expected: 0.0005
ages: {"<15": 0.9, 15-44: 1.5, 45-64: 1, 65+: 0.45}
usual_ages: {from: 14, to: 66}
urgency: routine
course: relapsing
risks:
  anal-intercourse: 4
  iron-supplement-use: 2
  known-crohn-disease: 5
  known-hemorrhoids: 2
  low-fluid-intake: 2
  opioid-use: 1.7
  poor-diet: 1.6
  postpartum: 4
  pregnancy: 2
  recent-diarrheal-illness: 1.7
findings:
  abdominal-pain: 0.08
  anal-discharge: 0.09
  anal-itching: 0.32
  anal-mass: 0.18
  anal-sphincter-spasm: 0.62
  anal-tear: 0.93
  anxiety: 0.12
  bloating: 0.1
  burning-pain: 0.42
  buttock-pain: 0.06
  change-in-bowel-habit: 0.1
  constipation: 0.62
  course-days: 0.32
  course-hours: 0.1
  course-months: 0.3
  course-weeks: 0.28
  diarrhea: 0.08
  episodic-course: 0.48
  fecal-loading: 0.12
  fecal-occult-blood: 0.15
  functional-impairment: 0.08
  fussiness: 0.06
  hard-stools: 0.62
  hematochezia: 0.72
  hemorrhoidal-swelling: 0.14
  inconsolable-crying: 0.04
  laxative-use: 0.2
  local-tenderness: 0.48
  lower-abdominal-pain: 0.05
  pain-on-sitting: 0.35
  pain-waking-at-night: 0.05
  painful-defecation: 0.92
  painless-rectal-bleeding: 0.04
  perianal-disease: 0.7
  perineal-pain: 0.17
  rectal-pain: 0.92
  severe-pain: 0.45
  skin-erythema: 0.1
  skin-tags: 0.32
  sudden-onset: 0.28
  tenesmus: 0.11
