// input x: special
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<41xf32>) -> (tensor<41xf32> {jax.result_info = "result[0]"}, tensor<41xi1> {jax.result_info = "result[1]"}, tensor<41xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.sign %arg0 : tensor<41xf32>
    %1 = call @signbit(%arg0) : (tensor<41xf32>) -> tensor<41xi1>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %2 = call @copysign(%c, %arg0) : (tensor<i32>, tensor<41xf32>) -> tensor<41xf32>
    return %0, %1, %2 : tensor<41xf32>, tensor<41xi1>, tensor<41xf32>
  }
  func.func private @signbit(%arg0: tensor<41xf32>) -> tensor<41xi1> {
    %0 = stablehlo.bitcast_convert %arg0 : (tensor<41xf32>) -> tensor<41xi32>
    %c = stablehlo.constant dense<31> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<41xi32>
    %2 = stablehlo.shift_right_arithmetic %0, %1 : tensor<41xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<41xi32>
    %4 = stablehlo.compare NE, %2, %3, SIGNED : (tensor<41xi32>, tensor<41xi32>) -> tensor<41xi1>
    %5 = stablehlo.convert %4 : tensor<41xi1>
    return %5 : tensor<41xi1>
  }
  func.func private @copysign(%arg0: tensor<i32>, %arg1: tensor<41xf32>) -> tensor<41xf32> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %1 = call @signbit(%arg1) : (tensor<41xf32>) -> tensor<41xi1>
    %2 = stablehlo.abs %0 : tensor<f32>
    %3 = stablehlo.negate %2 : tensor<f32>
    %4 = stablehlo.abs %0 : tensor<f32>
    %5 = call @_where(%1, %3, %4) : (tensor<41xi1>, tensor<f32>, tensor<f32>) -> tensor<41xf32>
    return %5 : tensor<41xf32>
  }
  func.func private @_where(%arg0: tensor<41xi1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<41xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<41xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<41xf32>
    %2 = stablehlo.select %arg0, %0, %1 : tensor<41xi1>, tensor<41xf32>
    return %2 : tensor<41xf32>
  }
}
