# yaml-language-server: $schema=../../schema/disease.json
name: Borderline personality disorder
synonyms:
  - emotionally unstable personality disorder
  - borderline personality
  - EUPD
mondo: MONDO:0001156
icd10cm: [F60.3]
expected: 0.00025
ages: {"<15": 0.1, 15-44: 2.8, 45-64: 0.5, 65+: 0.05}
usual_ages: {from: 16, to: 43}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  childhood-adversity: 30
  illicit-drug-use: 3
  known-depression: 4
  known-eating-disorder: 6
  known-ptsd: 8
  prior-psychiatric-admission: 20
findings:
  aggression: 0.22
  agitation: 0.25
  anhedonia: 0.22
  anxiety: 0.45
  atrophic-scars: 0.2
  auditory-hallucinations: 0.12
  binge-eating: 0.18
  chronic-emptiness: 0.62
  course-days: 0.06
  course-hours: 0.08
  course-months: 0.8
  course-weeks: 0.06
  crying-spells: 0.28
  depressed-mood: 0.55
  derealization: 0.28
  drug-overdose: 0.18
  emotional-lability: 0.82
  fear-of-abandonment: 0.68
  flashbacks: 0.14
  functional-impairment: 0.35
  guilt-worthlessness: 0.35
  high-risk-sex: 0.2
  hopelessness: 0.25
  impulsivity: 0.7
  insomnia: 0.28
  irritability: 0.68
  nightmares: 0.17
  open-wound: 0.12
  panic-attacks: 0.2
  persecutory-delusions: 0.12
  poor-concentration: 0.2
  positive-drug-screen: 0.17
  psychosocial-stress: 0.45
  purging: 0.1
  recent-life-change: 0.35
  reckless-behavior: 0.45
  self-harm: 0.72
  suicidal-ideation: 0.62
  suicide-attempt: 0.55
  unstable-relationships: 0.82
