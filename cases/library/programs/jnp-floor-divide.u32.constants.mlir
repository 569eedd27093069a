// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<29xui32>) -> (tensor<29xui32> {jax.result_info = "result[0]"}, tensor<29xui32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<4> : tensor<i32>
    %0 = call @floor_divide(%arg0, %c) : (tensor<29xui32>, tensor<i32>) -> tensor<29xui32>
    %c_0 = stablehlo.constant dense<7> : tensor<i32>
    %1 = call @floor_divide(%arg0, %c_0) : (tensor<29xui32>, tensor<i32>) -> tensor<29xui32>
    return %0, %1 : tensor<29xui32>, tensor<29xui32>
  }
  func.func private @floor_divide(%arg0: tensor<29xui32>, %arg1: tensor<i32>) -> tensor<29xui32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<ui32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<ui32>) -> tensor<29xui32>
    %2 = stablehlo.divide %arg0, %1 : tensor<29xui32>
    return %2 : tensor<29xui32>
  }
}
