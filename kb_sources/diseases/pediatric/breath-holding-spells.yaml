# yaml-language-server: $schema=../../schema/disease.json
name: Breath-holding spells
synonyms: [breath-holding attack, cyanotic breath-holding spell, pallid breath-holding spell, reflex anoxic seizure]
mondo: MONDO:0011861
icd10cm: [R06.89]
expected: 0.000025
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.4, to: 3.5}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 5
findings:
  anemia: 0.27
  bradycardia: 0.1
  course-days: 0.1
  course-hours: 0.45
  course-months: 0.3
  course-weeks: 0.15
  crying-spells: 0.72
  cyanosis: 0.72
  defiance: 0.27
  ecg-sinus-pauses: 0.08
  eeg-normal-during-attack: 0.3
  episodic-course: 0.78
  fussiness: 0.35
  hypotonia: 0.48
  inconsolable-crying: 0.45
  increased-tone: 0.25
  infant-apnea: 0.65
  lasting-minutes: 0.25
  lethargy: 0.2
  low-ferritin: 0.42
  low-serum-iron: 0.3
  microcytosis: 0.2
  myoclonus: 0.17
  opisthotonus: 0.12
  pallor: 0.3
  rapid-recovery: 0.85
  seizure: 0.12
  sudden-onset: 0.58
  symptoms-resolved: 0.85
  syncope: 0.68
  syncope-situational-trigger: 0.68
  worse-with-stress: 0.45
