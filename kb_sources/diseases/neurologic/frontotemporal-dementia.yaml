# yaml-language-server: $schema=../../schema/disease.json
name: Frontotemporal dementia
synonyms:
  - FTD
  - Pick disease
  - behavioral variant frontotemporal dementia
  - frontotemporal lobar degeneration
  - primary progressive aphasia
  - semantic dementia
mondo: MONDO:0017276
icd10cm: [G31.0]
expected: 0.00004
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 2, 65+: 2.5}
usual_ages: {from: 45, to: 76}
urgency: routine
course: chronic
broader: dementia
causes:
  amyotrophic-lateral-sclerosis: 0.07
risks:
  family-dementia: 10
  family-psychiatric-illness: 2
findings:
  aggression: 0.18
  agitation: 0.25
  agnosia-apraxia: 0.2
  anxiety: 0.17
  apathy: 0.65
  binge-eating: 0.22
  bradykinesia: 0.12
  c9orf72-expansion: 0.12
  cognitive-decline: 0.75
  cogwheel-rigidity: 0.12
  compulsions: 0.35
  course-months: 0.95
  course-weeks: 0.03
  delusions: 0.1
  depressed-mood: 0.2
  disorganization: 0.25
  disorganized-behavior: 0.3
  dysarthria: 0.12
  dysphagia: 0.1
  echolalia: 0.1
  elevated-mood: 0.14
  emotional-lability: 0.2
  executive-dysfunction: 0.68
  fasciculations: 0.06
  flat-affect: 0.32
  frontal-release-signs: 0.3
  frontotemporal-atrophy: 0.85
  functional-impairment: 0.48
  gait-disturbance: 0.12
  getting-lost: 0.14
  gradual-onset: 0.7
  hyperorality: 0.48
  hyperreflexia: 0.14
  impulsivity: 0.38
  increased-appetite: 0.35
  insomnia: 0.2
  irritability: 0.32
  lack-of-insight: 0.62
  legal-problems: 0.1
  loss-of-empathy: 0.62
  loss-of-independence: 0.45
  memory-loss: 0.38
  mutism: 0.07
  personality-change: 0.85
  poor-concentration: 0.3
  progressive-aphasia: 0.35
  progressive-course: 0.6
  reckless-behavior: 0.25
  restricted-interests: 0.25
  rule-breaking: 0.12
  social-communication-deficit: 0.3
  social-withdrawal: 0.38
  stereotypies: 0.22
  urinary-incontinence: 0.14
  ventriculomegaly: 0.2
  weight-gain: 0.25
  word-finding-difficulty: 0.42
