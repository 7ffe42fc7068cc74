# A fictional person. `harness persona kenji` explains each entry.
format: 1
seed: 9008
identity:
  name: Kenji Tanaka
  voice: casual
  home: 502 Garnet Ave
  hometown: Millbrook
people:
  partner: Morgan Kim
  sister: Anika Sato
  brother: Marcus Tanaka
  mother: Judith Tanaka
  father: Victor Tanaka
  niece: Mia Tanaka
  best_friend: Jonah Kim
  manager: Monica Brennan
  dentist: Dr. Alice Chen
  doctor: Dr. Edgar Holloway
  gift_reminder_days: 7
  colleague_gift_card: 1500
  colleague_gift_design: Gold Star
  tradespeople_label: Useful
  tradespeople_ringtone: Pebble
  plant_sitter: Neighbor
  brunch_group: 2
  family_photo_audience: Followers
work:
  employer: Halden Labs
  client_city: San Diego
  catch_up_time: '15:30'
  catch_up_minutes: 30
  focus_time: 09:30
  focus_color: Red
  review_time: '11:00'
  review_minutes: 45
  review_room: Willow Room
  client_label: Follow up
  client_ringtone: Harp
  update_reader: 1
  update_copy: 5
  expenses_contact: 0
  cost_code: Ember
  planning_notebook: Reference
  planning_reader: 1
  planning_editable: false
  team_channel: '#team-beacon'
  weekly_update_channel: '#progress'
  weekly_update_tag: 0
  slides_reviewer: 6
  spreadsheet_reviewer: 1
  day_off_cover: 0
  day_off_notice_days: 2
  day_off_notice_time: 09:00
  lunch_status_emoji: Pizza
  lunch_status_minutes: 30
  request_list: Deadlines
  request_priority: Low
routine:
  handyman: Vic Lindgren
  workday_alarm: 07:00
  former_workday_alarm: 06:30
  weekend_alarm: 08:45
  alarm_sound: Harbor Bells
  snooze: 5
  early_start_lead: 120
  timer_sound: Piano
  weekend_grocery_window: '12:00'
  weekday_grocery_window: 08:00
  sunday_park: Willow Lake
  cafe_list: Starred
  walk_spot: rose garden
  walk_time: '10:30'
  reading_notebook: Someday
  reading_note_color: Lilac
  parking_notebook: Projects
  parking_note_color: Mint
  recycling_day: Thursday
  recycling_reminder: '19:00'
  chore_list: Errands
  errand_reminder: '17:15'
  errand_list: Personal
  postpone_days: 7
food:
  workday_cafe: Station Arcade
  workday_drink: Macchiato
  coffee_size: Medium
  coffee_milk: Oat milk
  coffee_syrup: No syrup
  weekend_cafe: Market Square
  weekend_drink: White Mocha
  weekend_pastry: Butter Croissant
  dinner_restaurant: Casa Limón
  dinner_dish: Carnitas Tacos
  dinner_tip: 500
  lunch_restaurant: Leaf & Ladle
  lunch_dish: Salmon Poke Bowl
  lunch_tip: 500
  milk: Almond Milk
  bread: Rye Bread
  eggs: Free-Range Eggs
  produce_range: Organic
  photo_filter: Amber
  photo_audience: Close friends
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Hinoki
  saturday_seating: Patio
  former_lunch_restaurant: Bistro Colette
  lunch_restaurant: Trattoria Bruna
  lunch_time: '11:30'
  lunch_seating: Window
  brunch_restaurant: Honeycomb
  brunch_time: '10:00'
  brunch_seating: Dining room
transport:
  former_commute: Bike
  commute: Drive
  weekend_mode: Drive
  route_rule: Shortest
  gas_money: 1500
  daytime_ride: XL
  former_night_ride: Saver
  night_ride: Comfort
  airport_ride: Electric
  airport_card: Credit
  driver_tip: 15
travel:
  vacation_cards: Debit
  bank_alerts: App alert
  work_airline: Polaris Jet
  work_departure: Evening
  work_fare: Main
  work_bags: 2
  leisure_flight: Cheapest nonstop
  leisure_fare: Main
  leisure_bags: 2
  plane_seat: Window
  plane_section: Rear
  work_hotel_chain: Northlight
  work_room: Studio
  work_hotel_rate: Saver
  leisure_hotel: Lowest price
  leisure_hotel_rate: Breakfast
  room_request: High floor
  posted_shot: Skyline
  photo_filter: Dusk
  photo_audience: Close friends
  photo_tag: Partner
  train_out_hour: 10
  train_back_hour: 16
  train_class: Comfort
  train_ticket: Semi-Flex
  train_seat: Table
  train_coach: Panorama
shopping:
  substitutions: Call me first
  grocery_handoff: Hand it to me
  coffee: Tidewater Breakfast Coffee
  coffee_bags: 4
  coffee_destination: Union Station locker
  parcel_destination: Central Library locker
  shipping_speed: Two-day
  gadget_brand: Voltix
  gadget_color: Green
  clothing_size: L
  gift_wrap: Keepsake box
money:
  rent: 190000
  rent_account: Joint Checking
  power_account: Everyday Checking
  savings_goal: Down Payment
  saving: 20000
  card_plan: Statement balance
  card_account: Household Checking
  relative_helped: Aunt
  family_account: Household Checking
  coffee_top_up: 3000
  coffee_top_up_card: Debit
  gas_funding: Credit
  coworker_audience: Private
  friend_audience: Public
  partner_power_share: 60
  cash_out_speed: Instant
communication:
  auto_reply_audience: Contacts only
  bills_folder: Home
  landlord_folder: Money
  repairs_copy: Neighbor
  work_trip_check_in: Sister
  vacation_check_in: Brother
  call_time: '21:00'
  family_reaction: Fire
  friends_reaction: Like
  comment_emoji: Sparkles
  late_message_time: 07:30
  kudos_reaction: Heart
entertainment:
  book_club_time: '13:30'
  sleep_playlist: Drifting Away
  sleep_timer: 30
  sleep_device: Halo Lamp
  after_work_playlist: Shoes Off
  weekend_playlist: Golden Hour
  speaker: Patio speaker
  favorite_artist: June Calder
  music_quality: High
  playlist_visibility: Friends only
  jazz_playlist: Window Seat
  electronic_playlist: Shoebox
  recipe_collection: Someday soon
  travel_collection: Weekend ideas
  cinema: The Roxy
  film_format: Recliner
  cinema_row: Row H
  cinema_snack: Pretzel bites
  concert_section: Lower tier
  current_show: Captain Octo
  finished_show: Road Work Ahead
  series_subtitles: English
  foreign_audio: Original
  foreign_subtitles: English CC
  favorite_genre: Animation
  movie_quality: 720p
  episode_quality: 1080p
  rental_quality: SD
  rental_card: Credit
health:
  dental_practice: Elmwood Dental
  clinic: Union Health Center
  appointment_reminder: 2 days before
  appointment_color: Orange
  class: Boxing
  former_class: Spin
  studio: Summit Climbing
  class_time: '19:00'
  class_row: Middle row
  weekday_route: Signal Hill
  weekend_route: Canal Out-and-Back
  running_shoes: Tarmac Pro
  goal_raise: 15
  pharmacy_branch: Garnet Plaza
  pharmacy_pickup: Counter
  refill_supply: 90
  painkiller: Acetaminophen Gelcaps
  dose_time: 08:00
