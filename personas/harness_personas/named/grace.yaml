# A fictional person. `harness persona grace` explains each entry.
format: 1
seed: 9005
identity:
  name: Grace Whitaker
  voice: plain
  home: 772 Pine St
  hometown: Millbrook
people:
  partner: Sam Lozano
  sister: Imani Adeyemi
  brother: Ivan Whitaker
  mother: Lucia Whitaker
  father: Victor Whitaker
  niece: Zoe Whitaker
  best_friend: Farah Moreau
  manager: Stefan Duarte
  dentist: Dr. Samira Brennan
  doctor: Dr. Martin Ibarra
  gift_reminder_days: 10
  colleague_gift_card: 2000
  colleague_gift_design: Gold Star
  tradespeople_label: Services
  tradespeople_ringtone: Pebble
  plant_sitter: Neighbor
  brunch_group: 6
  family_photo_audience: Relatives
work:
  employer: Tessera Health
  client_city: Nashville
  catch_up_time: '15:30'
  catch_up_minutes: 15
  focus_time: '14:00'
  focus_color: Orange
  review_time: '10:00'
  review_minutes: 45
  review_room: Hawthorn Room
  client_label: Follow up
  client_ringtone: Harp
  update_reader: 2
  update_copy: 6
  expenses_contact: 4
  cost_code: Ember
  planning_notebook: Personal
  planning_reader: 1
  planning_editable: true
  team_channel: '#team-atlas'
  weekly_update_channel: '#leads'
  weekly_update_tag: 3
  slides_reviewer: 2
  spreadsheet_reviewer: 4
  day_off_cover: 5
  day_off_notice_days: 4
  day_off_notice_time: '14:00'
  lunch_status_emoji: Salad
  lunch_status_minutes: 90
  request_list: Follow-ups
  request_priority: Urgent
routine:
  handyman: Moe Santoro
  workday_alarm: 07:30
  former_workday_alarm: 07:00
  weekend_alarm: 08:30
  alarm_sound: Piano
  snooze: 15
  early_start_lead: 90
  timer_sound: Harbor Bells
  weekend_grocery_window: '14:00'
  weekday_grocery_window: '20:00'
  sunday_park: Willow Lake
  cafe_list: Favorites
  walk_spot: footbridge
  walk_time: 08:30
  reading_notebook: Personal
  reading_note_color: Rose
  parking_notebook: Ideas
  parking_note_color: Sky
  recycling_day: Tuesday
  recycling_reminder: '21:30'
  chore_list: Home
  errand_reminder: '12:45'
  errand_list: Personal
  postpone_days: 2
food:
  workday_cafe: University Gate
  workday_drink: White Mocha
  coffee_size: Large
  coffee_milk: Soy milk
  coffee_syrup: Vanilla
  weekend_cafe: Clock Tower
  weekend_drink: Flat White
  weekend_pastry: Glazed Donut
  dinner_restaurant: Patty Shack
  dinner_dish: Double Smash
  dinner_tip: 200
  lunch_restaurant: Leaf & Ladle
  lunch_dish: Chicken Caesar
  lunch_tip: 400
  milk: Soy Milk
  bread: Multigrain Bread
  eggs: Jumbo Brown Eggs
  produce_range: Organic
  photo_filter: Dusk
  photo_audience: Followers
  photo_hashtag: '#madeitmyself'
dining:
  saturday_restaurant: Luca's Wine Bar
  saturday_seating: Dining room
  former_lunch_restaurant: Tinto
  lunch_restaurant: Dockside Grill
  lunch_time: '13:00'
  lunch_seating: Dining room
  brunch_restaurant: Early Bird
  brunch_time: '10:30'
  brunch_seating: Window
transport:
  former_commute: Transit
  commute: Drive
  weekend_mode: Bike
  route_rule: Shortest
  gas_money: 1500
  daytime_ride: Electric
  former_night_ride: Standard
  night_ride: Electric
  airport_ride: Saver
  airport_card: Company
  driver_tip: 20
travel:
  vacation_cards: Debit
  bank_alerts: Text message
  work_airline: Bluecrest
  work_departure: Afternoon
  work_fare: Flex
  work_bags: 1
  leisure_flight: Least CO2
  leisure_fare: Flex
  leisure_bags: 0
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Bellmont
  work_room: Deluxe King
  work_hotel_rate: Flexible
  leisure_hotel: Top rated
  leisure_hotel_rate: Flexible
  room_request: Bathtub
  posted_shot: Park
  photo_filter: Amber
  photo_audience: Everyone
  photo_tag: Partner
  train_out_hour: 9
  train_back_hour: 16
  train_class: Comfort
  train_ticket: Advance
  train_seat: Window
  train_coach: Quiet
shopping:
  substitutions: Best match
  grocery_handoff: Leave at the door
  coffee: Highland Medium Roast Coffee
  coffee_bags: 2
  coffee_destination: Work
  parcel_destination: Old Mill Market locker
  shipping_speed: Two-day
  gadget_brand: Kestrel
  gadget_color: Red
  clothing_size: S
  gift_wrap: Kraft paper
money:
  rent: 175000
  rent_account: Everyday Checking
  power_account: Joint Checking
  savings_goal: Down Payment
  saving: 22500
  card_plan: Statement balance
  card_account: Joint Checking
  relative_helped: Brother
  family_account: Everyday Checking
  coffee_top_up: 2500
  coffee_top_up_card: Credit
  gas_funding: Debit
  coworker_audience: Friends
  friend_audience: Private
  partner_power_share: 30
  cash_out_speed: Next day
communication:
  auto_reply_audience: Contacts only
  bills_folder: Keep
  landlord_folder: Money
  repairs_copy: Partner
  work_trip_check_in: Partner
  vacation_check_in: Best friend
  call_time: '21:30'
  family_reaction: Clap
  friends_reaction: Fire
  comment_emoji: Raised hands
  late_message_time: 08:30
  kudos_reaction: Clap
entertainment:
  book_club_time: '15:00'
  sleep_playlist: Night Rain
  sleep_timer: 30
  sleep_device: Halo Lamp
  after_work_playlist: Simmer
  weekend_playlist: Golden Hour
  speaker: Patio speaker
  favorite_artist: June Calder
  music_quality: Low
  playlist_visibility: Private
  jazz_playlist: Side B
  electronic_playlist: Shoebox
  recipe_collection: Weekend ideas
  travel_collection: Keepers
  cinema: The Roxy
  film_format: Surround+
  cinema_row: Row G
  cinema_snack: Salted popcorn
  concert_section: Balcony
  current_show: Night Shift Diner
  finished_show: Outer Meridian
  series_subtitles: French
  foreign_audio: Original
  foreign_subtitles: Spanish
  favorite_genre: Thriller
  movie_quality: 480p
  episode_quality: 720p
  rental_quality: SD
  rental_card: Credit
health:
  dental_practice: Bright Smile Dental
  clinic: Union Health Center
  appointment_reminder: 2 days before
  appointment_color: Orange
  class: Yin Yoga
  former_class: Yoga Flow
  studio: Lotus Yoga Loft
  class_time: '19:30'
  class_row: Front row
  weekday_route: Canal Loop
  weekend_route: Heron Marsh Trail
  running_shoes: Swift 9
  goal_raise: 25
  pharmacy_branch: Garnet Plaza
  pharmacy_pickup: Counter
  refill_supply: 60
  painkiller: Ibuprofen Tablets
  dose_time: 07:30
