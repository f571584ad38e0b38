# yaml-language-server: $schema=../../schema/disease.json
name: Limbic encephalitis
synonyms:
  - autoimmune limbic encephalitis
  - paraneoplastic limbic encephalitis
  - anti-LGI1 encephalitis
  - CASPR2 encephalitis
  - anti-GABA-B receptor encephalitis
mondo: MONDO:0015588
icd10cm: [G04.81, G13.1]
expected: 0.00001
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.8, 65+: 2}
usual_ages: {from: 28, to: 78}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
broader: autoimmune-encephalitis
risks:
  checkpoint-inhibitor-use: 15
  known-autoimmune-disease: 2
  known-cancer: 3
  known-lung-cancer: 10
  smoking: 1.5
findings:
  aggression: 0.15
  agitation: 0.25
  anterograde-amnesia: 0.3
  anxiety: 0.22
  apathy: 0.22
  ataxia: 0.14
  autonomic-instability: 0.12
  basal-ganglia-signal: 0.12
  burning-pain: 0.08
  cognitive-decline: 0.65
  confusion: 0.68
  course-days: 0.22
  course-hours: 0.03
  course-months: 0.3
  course-weeks: 0.45
  csf-high-protein: 0.48
  csf-lymphocytic: 0.38
  csf-pleocytosis: 0.42
  daytime-sleepiness: 0.15
  delusions: 0.15
  depressed-mood: 0.2
  dream-enactment: 0.12
  eeg-slowing: 0.58
  eeg-temporal-discharges: 0.48
  emotional-lability: 0.2
  executive-dysfunction: 0.3
  experiential-aura: 0.2
  faciobrachial-seizures: 0.28
  fasciculations: 0.06
  fdg-avid-lesion: 0.35
  fever: 0.1
  focal-seizure: 0.52
  gait-disturbance: 0.2
  generalized-seizure: 0.32
  hallucinations: 0.25
  headache: 0.15
  high-titer-gad: 0.08
  hippocampal-atrophy: 0.17
  hyponatremia: 0.4
  insomnia: 0.32
  irritability: 0.3
  lethargy: 0.18
  lgi1-caspr2-antibody: 0.48
  lung-mass: 0.14
  memory-loss: 0.9
  myoclonus: 0.12
  oligoclonal-bands: 0.28
  onconeural-antibody: 0.25
  personality-change: 0.58
  piloerection: 0.07
  poor-concentration: 0.35
  prolonged-seizure: 0.1
  psychosis: 0.25
  rapid-cognitive-decline: 0.4
  recurrent-falls: 0.14
  repetitive-questioning: 0.22
  restricted-diffusion: 0.1
  seizure: 0.75
  short-term-memory-loss: 0.75
  small-cell-histology: 0.12
  staring-spells: 0.25
  steroid-responsive: 0.42
  sweating: 0.1
  temporal-lobe-signal: 0.78
  testicular-mass: 0.03
  thymic-mass: 0.05
  weight-loss: 0.15
  word-finding-difficulty: 0.14
