// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x7xf32>) -> (tensor<5x7xf32> {jax.result_info = "result[0]"}, tensor<5x7xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.reshape %arg0 : (tensor<5x7xf32>) -> tensor<35xf32>
    %1 = call @_roll_static(%0) : (tensor<35xf32>) -> tensor<35xf32>
    %2 = stablehlo.reshape %1 : (tensor<35xf32>) -> tensor<5x7xf32>
    %3 = call @_roll_static_0(%arg0) : (tensor<5x7xf32>) -> tensor<5x7xf32>
    return %2, %3 : tensor<5x7xf32>, tensor<5x7xf32>
  }
  func.func private @_roll_static(%arg0: tensor<35xf32>) -> tensor<35xf32> {
    %0 = stablehlo.slice %arg0 [33:35] : (tensor<35xf32>) -> tensor<2xf32>
    %1 = stablehlo.slice %arg0 [0:33] : (tensor<35xf32>) -> tensor<33xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<2xf32>, tensor<33xf32>) -> tensor<35xf32>
    return %2 : tensor<35xf32>
  }
  func.func private @_roll_static_0(%arg0: tensor<5x7xf32>) -> tensor<5x7xf32> {
    %0 = stablehlo.slice %arg0 [1:5, 0:7] : (tensor<5x7xf32>) -> tensor<4x7xf32>
    %1 = stablehlo.slice %arg0 [0:1, 0:7] : (tensor<5x7xf32>) -> tensor<1x7xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<4x7xf32>, tensor<1x7xf32>) -> tensor<5x7xf32>
    %3 = stablehlo.slice %2 [0:5, 5:7] : (tensor<5x7xf32>) -> tensor<5x2xf32>
    %4 = stablehlo.slice %2 [0:5, 0:5] : (tensor<5x7xf32>) -> tensor<5x5xf32>
    %5 = stablehlo.concatenate %3, %4, dim = 1 : (tensor<5x2xf32>, tensor<5x5xf32>) -> tensor<5x7xf32>
    return %5 : tensor<5x7xf32>
  }
}
