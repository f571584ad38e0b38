# yaml-language-server: $schema=../../schema/disease.json
name: Glanzmann thrombasthenia
synonyms: [Glanzmann disease, thrombasthenia, glycoprotein IIb/IIIa deficiency]
mondo: MONDO:0100326
icd10cm: [D69.1]
expected: 0.000001
ages: {"<15": 5, 15-44: 1, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 0.1, to: 26}
sexes: {male: 1, female: 1.3}
urgency: routine
course: relapsing
causes:
  iron-deficiency-anemia: 0.4
risks:
  consanguinity: 40
  family-bleeding: 25
findings:
  absent-platelet-aggregation: 0.95
  anemia: 0.5
  bleeding-after-delivery: 0.07
  bleeding-since-childhood: 0.85
  bleeding-tendency: 0.95
  bruising: 0.78
  course-days: 0.12
  course-hours: 0.2
  course-months: 0.6
  course-weeks: 0.08
  dizziness: 0.15
  epistaxis: 0.73
  fatigue: 0.25
  gi-bleeding: 0.15
  gum-bleeding: 0.58
  hemarthrosis: 0.03
  hematemesis: 0.06
  hematuria: 0.06
  hypochromia: 0.3
  low-ferritin: 0.4
  melena: 0.1
  menorrhagia: 0.75
  microcytosis: 0.3
  muscle-hematoma: 0.05
  pallor: 0.32
  petechiae: 0.38
  prolonged-bleeding: 0.58
  prolonged-bleeding-time: 0.92
  puncture-site-oozing: 0.15
  purpura: 0.45
  recurrent-epistaxis: 0.55
  severe-anemia: 0.17
  tachycardia: 0.17
  wet-purpura: 0.1
  gross-hematuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
