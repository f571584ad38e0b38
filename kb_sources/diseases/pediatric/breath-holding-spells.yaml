# yaml-language-server: $schema=../../schema/disease.json
name: Breath-holding spells
synonyms: [breath-holding attack, cyanotic breath-holding spell, pallid breath-holding spell, reflex anoxic seizure]
mondo: MONDO:0011861
icd10cm: []
prior: 0.000025
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 5
findings:
  rapid-recovery: 0.85
  symptoms-resolved: 0.85
  episodic-course: 0.78
  crying-spells: 0.72
  cyanosis: 0.72
  syncope: 0.68
  syncope-situational-trigger: 0.68
  infant-apnea: 0.65
  sudden-onset: 0.58
  hypotonia: 0.48
  course-hours: 0.45
  inconsolable-crying: 0.45
  low-ferritin: 0.42
  course-months: 0.3
  pallor: 0.3
  eeg-normal-during-attack: 0.3
  defiance: 0.27
  anemia: 0.27
  increased-tone: 0.25
  myoclonus: 0.17
  course-weeks: 0.15
  opisthotonus: 0.12
  course-days: 0.1
  bradycardia: 0.1
